package dev.hotgraft.spi.host;

import java.lang.invoke.MethodHandle;

/** The native side's services. See {@code bridge.h}. */
public interface Shim {

    /** What a hook's stub needs to know. All but {@code avx} and {@code threadSlot} are addresses. */
    record StubSupport(
            long threadSlot, long attachThread, long replay, long closedFlag, long skippedCalls, boolean avx) {}

    StubSupport stubSupport();

    /** A {@code (long frame)void} handle that makes the call which the frame describes, and stops what escapes. */
    MethodHandle guardedCall();

    /** A {@code (long frame)void} handle that destroys the exception which the frame records. */
    MethodHandle discardException();

    /** Returns the address of a native function that calls a {@code (long)void} handle. It is never freed. */
    long upcall(MethodHandle target);

    /** From now on, a thread that meets an invalid instruction at {@code address} goes on at {@code target}. */
    void redirectTrap(long address, long target);

    /** Makes a thread throw, wherever in Java it is. Returns whether the JVM accepted that. */
    boolean throwIn(Thread thread, Throwable error);
}
