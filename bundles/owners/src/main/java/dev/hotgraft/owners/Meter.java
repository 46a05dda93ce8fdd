package dev.hotgraft.owners;

import dev.hotgraft.spi.owner.Budget;
import java.lang.ref.WeakReference;
import java.util.Arrays;

/** Tells whether one kind of a mod's callbacks keeps overrunning. Game thread only. */
final class Meter {
    // Of the last 64 calls, so that no single stall counts, be it the mod's, the system's or a debugger's.
    private static final int TOO_MANY = 32;

    private final long[] overruns = new long[TOO_MANY];
    private WeakReference<Object> untilCollection = new WeakReference<>(new Object());
    private long history;
    private int recorded;

    /** Call it before each callback. It allocates only after a collection. */
    void begin() {
        if (untilCollection.refersTo(null)) {
            untilCollection = new WeakReference<>(new Object());
        }
    }

    /** Returns whether the callback keeps overrunning. One that a collection has held up is left out. */
    boolean end(long nanos, Budget budget) {
        if (nanos <= budget.milliseconds() * 1e6) {
            history <<= 1;
            return false;
        }
        if (untilCollection.refersTo(null)) {
            return false;
        }
        history = history << 1 | 1;
        overruns[recorded] = nanos;
        recorded = (recorded + 1) % TOO_MANY;
        return Long.bitCount(history) >= TOO_MANY;
    }

    double typicalOverrunMillis() {
        long[] sorted = overruns.clone();
        Arrays.sort(sorted);
        return sorted[TOO_MANY / 2] / 1e6;
    }
}
