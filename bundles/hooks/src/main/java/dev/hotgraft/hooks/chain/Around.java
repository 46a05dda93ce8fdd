package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.GameException;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The link of a handler that has a {@code next}. Its generated subclass is that {@code next}. */
public abstract class Around extends Link {
    /** Implements the signature's interface. */
    protected @Nullable Object handler;

    /** Makes a link of a class from {@link AroundClass}, and has the mod make its handler. */
    public static <T> Around of(Class<?> generated, Class<T> type, UnaryOperator<T> makeHandler) {
        Around link = (Around) GeneratedClass.instantiate(generated);
        link.handler = Objects.requireNonNull(makeHandler.apply(type.cast(link)), "The handler is null");
        return link;
    }

    /** Returns the call that the handler is serving. */
    protected final Call beginNext() {
        Call call = CallStack.current().top();
        if (call.site != site || site == Call.NO_SITE || call.escape != null) {
            prepareUnusualNext(call);
        }
        call.finishedLink = Call.NO_LINK;
        return call;
    }

    private void prepareUnusualNext(Call call) {
        if (call.site != site || site == Call.NO_SITE) {
            throw new IllegalStateException("The `next` of " + chain.name()
                    + " was called outside its handler. Use the function's invoker() there");
        }
        Gate.settleCaughtEscape(call);
    }

    protected final long endNext(long result, Call call, int changes) {
        if (call.changes != changes) {
            call.undoTo(changes);
        }
        call.finishedLink = id;
        call.result = result;
        return result;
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
