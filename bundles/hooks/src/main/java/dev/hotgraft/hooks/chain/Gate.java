package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Where all hooked calls enter and leave Java. */
public final class Gate {
    private final Log log;
    private final LongFunction<String> describe;
    private final Memory memory;
    // By site number. Its user locks the writes.
    private volatile Chain[] chains = new Chain[Byte.MAX_VALUE];
    private int opened = Call.NO_SITE;

    public Gate(Log log, LongFunction<String> describe, Memory memory) {
        this.memory = memory;
        this.log = log;
        this.describe = describe;
    }

    /** What the stubs call, with the address of their frame. It never throws. */
    public MethodHandle entry() {
        try {
            return MethodHandles.lookup().bind(this, "serve", MethodType.methodType(void.class, long.class));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Makes the chain for a new site. {@code whenHot} runs on a thread of the game's, once many calls have crossed. */
    public Chain open(String name, Runnable whenHot) {
        Chain chain = new Chain(++opened, name, new Original(name, describe), whenHot);
        Chain[] all = opened < chains.length ? chains : Arrays.copyOf(chains, 2 * opened);
        all[opened] = chain;
        chains = all;
        return chain;
    }

    void serve(long frame) {
        Call call = null;
        try {
            Chain chain = chains[RawMemory.getInt(frame + NativeLayout.CALL_SITE)];
            Chain.Shape shape = chain.shape;
            call = CallStack.current().push(chain.site);
            call.frame = frame;
            call.finishedLink = Call.NO_LINK;
            call.resultAt = shape.resultAt();
            call.resultEndAt = shape.resultEndAt();
            call.copied = 0;
            call.awaited = false;
            call.ranOriginal = false;
            chain.countTowardsHot();
            long result = chain.head.run(call);
            if (call.escape != null || call.changes != 0) {
                settleCaughtEscape(call);
                call.undoTo(0);
            }
            // The function may have returned a part of a string that a hook gave it, which ends with this call.
            call.setWord(
                    shape.resultAt(),
                    call.isInTemporaryText(result) ? memory.lastingText(memory.textAt(result)) : result);
            call.pop();
        } catch (Throwable thrown) {
            fail(thrown, call, frame);
        }
    }

    /** A handler has caught the game's exception. That ends it, but a thread that is ending cannot be kept. */
    static void settleCaughtEscape(Call call) {
        if (call.escape != null && Guard.outcomeOf(call.frame) != NativeLayout.OUTCOME_ENDED_THREAD) {
            Guard.dropEscape(call.frame);
        }
        call.escape = null;
    }

    /**
     * The handlers have thrown. If it is the game's exception, the frame still holds that for the stub to replay.
     * Anything else is the loader's own failure, such as a full heap, and the call goes on without mods.
     */
    private void fail(Throwable thrown, @Nullable Call call, long frame) {
        try {
            boolean replayed = call != null && call.escape != null;
            if (call == null || !call.ranOriginal) {
                RawMemory.putLong(frame + NativeLayout.CALL_OUTCOME, NativeLayout.OUTCOME_DECLINED);
            }
            if (call != null) {
                call.escape = null;
                call.inOriginal = false;
                call.pop();
                call.undoTo(0);
            }
            if (!replayed) {
                log.error("A hooked call failed outside any mod", thrown);
            }
        } catch (Throwable _) {
            // Nothing may leave an upcall, and logging can fail for the same reason as the call did.
        }
    }
}
