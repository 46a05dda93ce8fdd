package dev.hotgraft.spi.host;

import java.lang.invoke.MethodHandle;
import java.util.List;

/** The native side's services. See {@code bridge.h}. */
public interface Shim {

    /** What a hook's stub needs to know. All but {@code threadSlot} and {@code wideStateBytes} are addresses. */
    record StubSupport(
            long threadSlot, long attachThread, long replay, long closedFlag, long skippedCalls, int wideStateBytes) {}

    /**
     * A function of the system's that the shim must stand in front of.
     *
     * @param originalAt where to store the address of code that does what the function did, before it is diverted
     */
    record Interposition(long function, long replacement, long originalAt) {}

    StubSupport stubSupport();

    /** Those that are not in place yet. */
    List<Interposition> missingInterpositions();

    /** Returns the address of a native function that calls a {@code (long)void} handle. It is never freed. */
    long upcall(MethodHandle target);

    /** From now on, a thread that meets a trap at the first address of one of these pairs goes on at the second. */
    void redirectTraps(long[] pairs);

    /** Makes a thread throw, wherever in Java it is. Returns whether the JVM accepted that. */
    boolean throwIn(Thread thread, Throwable error);
}
