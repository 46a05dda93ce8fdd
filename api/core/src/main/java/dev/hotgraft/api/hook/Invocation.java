package dev.hotgraft.api.hook;

import dev.hotgraft.api.memory.Pointer;

/** One call of a hooked function. Valid only in the handler that receives it. */
public interface Invocation {

    /** An argument, counted from 0. A change before the call is seen by later hooks and by the function. */
    CallValue argument(int index);

    /** The result. To set it before the call is to {@link #skip} that. */
    CallValue result();

    /** Leaves out later hooks and the function. The result is 0 unless it is set. Only before the call. */
    void skip();

    /** The address that the call returns to. */
    @Pointer
    long caller();

    /** The registers at the function's entry, for one that takes arguments in unusual ones. They cannot be set. */
    Registers registers();
}
