package dev.hotgraft.spi.call;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of the shim's routines that are called all the time. They are static so that the JIT compiler can take
 * them for constants.
 */
public record ShimRoutines(
        long guardedCall, long discardEscape, long load, long store, long exchange, long read, long write) {
    private static @Nullable ShimRoutines connected;

    /** The boot code calls this before any bundle starts. */
    public static void connect(ShimRoutines routines) {
        connected = routines;
    }

    public static ShimRoutines get() {
        return Objects.requireNonNull(connected, "There is no game");
    }
}
