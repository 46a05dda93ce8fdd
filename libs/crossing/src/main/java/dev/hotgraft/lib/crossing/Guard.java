package dev.hotgraft.lib.crossing;

import dev.hotgraft.api.GameException;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.host.Shim;
import java.lang.invoke.MethodHandle;

/** Calls into the game from which nothing unwinds. A record, so that the JIT compiler trusts its fields. */
public record Guard(MethodHandle guardedCall, MethodHandle discardException) {

    public static Guard of(Shim shim) {
        return new Guard(shim.guardedCall(), shim.discardException());
    }

    /** Makes the call that the frame describes, and returns whether it returned. */
    public boolean call(long frame) {
        cross(guardedCall, frame);
        return outcomeOf(frame) == NativeLayout.OUTCOME_RETURNED;
    }

    public static long outcomeOf(long frame) {
        return RawMemory.getLong(frame + NativeLayout.CALL_OUTCOME);
    }

    /** What stands in Java for the way in which a call did not return. */
    public static GameException describeEscape(long frame, String function) {
        return new GameException(
                switch ((int) outcomeOf(frame)) {
                    case NativeLayout.OUTCOME_THREW -> "The game threw an exception in " + function;
                    case NativeLayout.OUTCOME_JUMPED -> "The game left " + function + " by a long jump";
                    default -> "The game ended its thread in " + function;
                });
    }

    /** Gives up the exception or jump that the frame holds back. */
    public void dropEscape(long frame) {
        if (outcomeOf(frame) == NativeLayout.OUTCOME_THREW) {
            cross(discardException, frame);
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
