package dev.hotgraft.spi.owner;

import java.util.concurrent.atomic.AtomicLong;

/** Adds up the time that any thread spends in one mod, without what the game or other mods take under it. */
public final class Stopwatch {

    private final AtomicLong nanos = new AtomicLong();

    public void add(long elapsed) {
        nanos.addAndGet(elapsed);
    }

    /** The nanoseconds since this was last called. */
    public long take() {
        return nanos.getAndSet(0);
    }
}
