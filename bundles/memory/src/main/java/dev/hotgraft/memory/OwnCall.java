package dev.hotgraft.memory;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.Log;
import dev.hotgraft.api.symbol.Convention;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.Signature;
import java.lang.foreign.Arena;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;

/** A mod's call of one game function. Public for the generated invoker, which writes the arguments in between. */
public final class OwnCall {
    // Tells a variadic function how many vector registers may hold arguments. An upper bound is enough.
    private static final long VECTOR_REGISTERS = 8;
    private static final int[] MICROSOFT_INTEGERS = {
        NativeLayout.CALL_RCX, NativeLayout.CALL_RDX, NativeLayout.CALL_R8, NativeLayout.CALL_R9
    };

    /** What all of a mod's calls share. */
    record Context(Log log, LongFunction<String> describe) {}

    private final String name;
    private final LongSupplier target;
    private final Signature signature;
    private final CallingConvention.Placement placement;
    private final Context context;
    private final AtomicBoolean refusalLogged = new AtomicBoolean();

    OwnCall(String name, LongSupplier target, FrameCode frameCode, Context context) {
        this.name = name;
        this.target = target;
        this.signature = frameCode.signature();
        this.placement = frameCode.placement();
        this.context = context;
    }

    /** Returns the call to write the arguments to, which must then be popped. */
    public Call begin() {
        CallStack stack = CallStack.current();
        if (!stack.mayCallGame()) {
            throw refusal();
        }
        long frame = stack.scratchFrame();
        Call call = stack.push(Call.NO_SITE);
        call.frame = frame;
        return call;
    }

    /** Returns the first word of the result. */
    public long make(Call call) {
        call.setWord(NativeLayout.CALL_TARGET, target.getAsLong());
        call.setWord(NativeLayout.CALL_STACK_WORDS, placement.stackWords());
        call.setWord(NativeLayout.CALL_RAX, VECTOR_REGISTERS);
        if (placement.resultAddress() >= 0) {
            call.setWord(
                    placement.resultAddress(),
                    call.temporary(new byte[signature.result().size()]));
        }
        if (signature.variadic() && signature.abi() != Convention.Abi.SYSTEM_V) {
            copyFloatsToIntegerRegisters(call);
        }
        call.inOwnCall = true;
        try {
            if (!Guard.call(call.frame)) {
                throw takeEscape(call.frame);
            }
        } finally {
            call.inOwnCall = false;
        }
        return call.word(placement.result().first());
    }

    /** That is where a variadic function of Microsoft's convention looks for them. */
    private void copyFloatsToIntegerRegisters(Call call) {
        for (CallingConvention.Spot spot : placement.parameters()) {
            if (spot.first() < NativeLayout.CALL_RAX) {
                call.setWord(MICROSOFT_INTEGERS[spot.first() / NativeLayout.XMM_BYTES], call.word(spot.first()));
            }
        }
    }

    /** Describing it runs the game's code, which may come back to a mod that needs the same scratch frame. */
    private GameException takeEscape(long frame) {
        try (Arena arena = Arena.ofConfined()) {
            long copy = Guard.takeEscape(frame, arena);
            try {
                return Guard.describeEscape(copy, name, context.describe());
            } finally {
                Guard.dropEscape(copy);
            }
        }
    }

    private WrongThreadException refusal() {
        WrongThreadException refusal = new WrongThreadException(
                name + " was called on the thread \"" + Thread.currentThread().getName()
                        + "\". Call the game from a frame listener or a hook handler, or through GameThread.execute");
        // An executor would swallow the exception, and leave the author guessing.
        if (!refusalLogged.getAndSet(true)) {
            context.log().error("A call into the game was refused", refusal);
        }
        return refusal;
    }
}
