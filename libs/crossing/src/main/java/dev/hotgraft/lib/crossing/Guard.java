package dev.hotgraft.lib.crossing;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.api.GameException;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.call.ShimRoutines;
import dev.hotgraft.spi.platform.Os;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Optional;
import java.util.function.LongFunction;

/** Calls into the game from which nothing unwinds. */
public final class Guard {
    private static final MethodHandle GUARDED_CALL = link(ShimRoutines.get().guardedCall());
    private static final MethodHandle DISCARD_ESCAPE = link(ShimRoutines.get().discardEscape());

    /** An object of Microsoft's C++ that a frame holds back. {@link #dropEscape} runs its destructor, if it has one. */
    public record HeldObject(long address, boolean hasDestructor) {}

    private Guard() {}

    private static MethodHandle link(long routine) {
        return Linker.nativeLinker()
                .downcallHandle(MemorySegment.ofAddress(routine), FunctionDescriptor.ofVoid(JAVA_LONG));
    }

    /** Makes the call that the frame describes, and returns whether it returned. */
    public static boolean call(long frame) {
        cross(GUARDED_CALL, frame);
        return outcomeOf(frame) == NativeLayout.OUTCOME_RETURNED;
    }

    public static long outcomeOf(long frame) {
        return RawMemory.getLong(frame + NativeLayout.CALL_OUTCOME);
    }

    /**
     * What stands in Java for the way in which a call did not return.
     *
     * @param describe makes an address readable
     */
    public static GameException describeEscape(long frame, String function, LongFunction<String> describe) {
        long object = RawMemory.getLong(frame + NativeLayout.CALL_ESCAPE_OBJECT);
        Escape escape = Os.CURRENT == Os.WINDOWS
                ? new WindowsEscape(object)
                : new LinuxEscape(object, RawMemory.getLong(frame + NativeLayout.CALL_ESCAPE_VALUE));
        return new GameException(
                switch ((int) outcomeOf(frame)) {
                    case NativeLayout.OUTCOME_THREW ->
                        escape.thrown()
                                .map(thrown -> thrown.describe(function))
                                .orElse("The game threw an exception in " + function);
                    case NativeLayout.OUTCOME_JUMPED -> "The game left " + function + " by a long jump";
                    case NativeLayout.OUTCOME_FAULTED ->
                        "The game crashed in " + function + ": " + escape.fault() + " at "
                                + describe.apply(escape.instruction());
                    default -> "The game ended its thread in " + function;
                });
    }

    /** What the call threw, if that is of the type with this mangled name. */
    public static Optional<HeldObject> thrownAs(long frame, String type) {
        return Os.CURRENT == Os.WINDOWS && outcomeOf(frame) == NativeLayout.OUTCOME_THREW
                ? new WindowsEscape(RawMemory.getLong(frame + NativeLayout.CALL_ESCAPE_OBJECT)).thrownAs(type)
                : Optional.empty();
    }

    /** Moves what a frame holds back to a copy, so that the frame is free for the calls that describing it takes. */
    public static long takeEscape(long frame, Arena arena) {
        long copy = arena.allocate(NativeLayout.CALL_STACK, Long.BYTES)
                .copyFrom(RawMemory.slice(frame, NativeLayout.CALL_STACK))
                .address();
        RawMemory.putLong(frame + NativeLayout.CALL_OUTCOME, NativeLayout.OUTCOME_RETURNED);
        return copy;
    }

    /** Gives up the exception, jump or fault that the frame holds back. */
    public static void dropEscape(long frame) {
        if (outcomeOf(frame) > NativeLayout.OUTCOME_RETURNED) {
            cross(DISCARD_ESCAPE, frame);
        }
        RawMemory.putLong(frame + NativeLayout.CALL_OUTCOME, NativeLayout.OUTCOME_RETURNED);
    }

    private static void cross(MethodHandle downcall, long frame) {
        try {
            downcall.invokeExact(frame);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
