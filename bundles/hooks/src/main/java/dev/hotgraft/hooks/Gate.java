package dev.hotgraft.hooks;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.Log;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.RawMemory;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What happens where a hooked call enters and leaves Java. Public for {@link GateClass}'s code. */
public record Gate(int site, String function, Guard guard, Log log) {

    private static final AtomicInteger SITES = new AtomicInteger(Call.NO_SITE);

    static Gate open(String function, Guard guard, Log log) {
        return new Gate(SITES.incrementAndGet(), function, guard, log);
    }

    public Call enter(long frame) {
        Call call = CallStack.current().push(site);
        call.frame = frame;
        call.finishedLink = Call.NO_LINK;
        call.ranOriginal = false;
        return call;
    }

    /** Runs the original with the arguments that are in the frame, and leaves its result there. */
    public void callOriginal(Call call) {
        call.ranOriginal = true;
        call.inOriginal = true;
        boolean returned = guard.call(call.frame);
        call.inOriginal = false;
        if (!returned) {
            GameException escape = Guard.describeEscape(call.frame, function);
            call.escape = escape;
            throw escape;
        }
    }

    /** The handlers have returned a result. */
    public void leave(Call call) {
        if (call.escape != null) {
            settleCaughtEscape(call);
        }
        call.pop();
    }

    /** A handler has caught the game's exception. That ends it, but a thread that is ending cannot be kept. */
    void settleCaughtEscape(Call call) {
        call.escape = null;
        if (Guard.outcomeOf(call.frame) != NativeLayout.OUTCOME_ENDED_THREAD) {
            guard.dropEscape(call.frame);
        }
    }

    /**
     * The handlers have thrown. If it is the game's exception, the frame still holds that for the stub to replay.
     * Anything else is the loader's own failure, such as a full heap, and the call goes on without mods.
     */
    public void fail(Throwable thrown, @Nullable Call call, long frame) {
        boolean replayed = call != null && call.escape != null;
        if (call == null || !call.ranOriginal) {
            RawMemory.putLong(frame + NativeLayout.CALL_OUTCOME, NativeLayout.OUTCOME_DECLINED);
        }
        if (call != null) {
            call.escape = null;
            call.inOriginal = false;
            call.pop();
        }
        try {
            if (!replayed) {
                log.error("A call of " + function + " failed outside any mod", thrown);
            }
        } catch (Throwable _) {
            // Nothing may leave an upcall, and logging can fail for the same reason as the call did.
        }
    }
}
