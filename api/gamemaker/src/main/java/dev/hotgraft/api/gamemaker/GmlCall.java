package dev.hotgraft.api.gamemaker;

/** One run of a hooked event or script. Valid only in the handler that receives it. */
public interface GmlCall {
    /** An {@link Instance}, or in a script also a {@link GmlStruct}. */
    GmlValue self();

    GmlValue other();

    /** {@link #self} where that is known to be an instance, as in any event. */
    default Instance instance() {
        if (self() instanceof Instance instance) {
            return instance;
        }
        throw new IllegalStateException("This call's self is not an instance. Look at self() first");
    }

    /** It is 0 in an event. */
    int argumentCount();

    /** Undefined past the last one. */
    GmlValue argument(int index);

    /** Leaves out later hooks and the game's code. A script's result is undefined unless it is set. Only before the call. */
    void skip();

    /** Whether the game's code has thrown. That goes on to the game's own {@code catch} after the handler. */
    boolean threw();
}
