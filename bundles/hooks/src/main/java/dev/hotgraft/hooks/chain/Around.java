package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.GameException;
import dev.hotgraft.spi.call.Call;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The link of a handler that has a {@code next}. Its generated subclass is that {@code next}. */
public abstract class Around extends Link implements Cloneable {

    /** All that a call needs of a link. Where this is a constant, the JIT compiler takes its parts for constants too. */
    public record Wiring(@Nullable Around link, @Nullable Object handler, Step downstream, int site, int id) {
        static final Wiring NONE = new Wiring(null, null, Original.NONE, Chain.NONE.site, Call.NO_LINK);
    }

    /** Calls read it without a lock. */
    protected Wiring wiring = Wiring.NONE;

    private @Nullable Object handler;
    private @Nullable AroundClass type;

    /** A copy of this unused link, which is far quicker to make than by reflection. */
    final Around another() {
        try {
            Around link = (Around) clone();
            link.id = newId();
            return link;
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Has the mod make its handler. */
    final <T> void adopt(AroundClass generated, Class<T> signature, UnaryOperator<T> makeHandler) {
        type = generated;
        handler = Objects.requireNonNull(makeHandler.apply(signature.cast(this)), "The handler is null");
    }

    @Override
    final void leadTo(Step next, boolean live) {
        super.leadTo(next, live);
        if (!next.equals(wiring.downstream()) || site != wiring.site()) {
            wiring = new Wiring(this, handler, next, site, id);
        }
        Objects.requireNonNull(type).pin(wiring, live);
    }

    protected final void prepareUnusualNext(Call call) {
        if (call.site != wiring.site()) {
            throw new IllegalStateException("The `next` of " + chain.name()
                    + " was called outside its handler. Use the function's invoker() there");
        }
        Gate.settleCaughtEscape(call);
    }

    /** Deals with what the handler threw, so that the rest of the chain runs exactly once. */
    protected final long recover(Throwable thrown, Call call, int changes) {
        call.undoTo(changes);
        GameException escape = call.escape;
        if (escape != null && escape.equals(thrown)) {
            throw escape;
        }
        call.inOriginal = false;
        fault(thrown);
        if (call.finishedLink == id) {
            return call.result;
        }
        if (escape != null) {
            throw escape;
        }
        return downstream.run(call);
    }
}
