package dev.hotgraft.memory;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.Log;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.RawMemory;
import java.util.concurrent.atomic.AtomicBoolean;

/** A mod's call of one game function. Public for the generated invoker, which writes the arguments in between. */
public record OwnCall(String name, long address, int stackWords, Guard guard, Log log, AtomicBoolean refusalLogged) {

    // Tells a variadic function how many vector registers may hold arguments. An upper bound is enough.
    private static final long VECTOR_REGISTERS = 8;

    /** Returns the frame to write the arguments to. */
    public long begin() {
        CallStack stack = CallStack.current();
        if (!stack.mayCallGame()) {
            throw refusal();
        }
        long frame = stack.scratchFrame();
        RawMemory.putLong(frame + NativeLayout.CALL_TARGET, address);
        RawMemory.putLong(frame + NativeLayout.CALL_STACK_WORDS, stackWords);
        RawMemory.putLong(frame + NativeLayout.CALL_RAX, VECTOR_REGISTERS);
        return frame;
    }

    public void make(long frame) {
        Call call = CallStack.current().top();
        boolean outerOwnCall = call.inOwnCall;
        call.inOwnCall = true;
        try {
            if (!guard.call(frame)) {
                GameException escape = Guard.describeEscape(frame, name);
                guard.dropEscape(frame);
                throw escape;
            }
        } finally {
            call.inOwnCall = outerOwnCall;
        }
    }

    private WrongThreadException refusal() {
        WrongThreadException refusal = new WrongThreadException(
                name + " was called on the thread \"" + Thread.currentThread().getName()
                        + "\". Call the game from a frame listener or a hook handler, or through GameThread.execute");
        // An executor would swallow the exception, and leave the author guessing.
        if (!refusalLogged.getAndSet(true)) {
            log.error("A call into the game was refused", refusal);
        }
        return refusal;
    }
}
