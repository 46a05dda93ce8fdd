package dev.hotgraft.hooks;

import dev.hotgraft.hooks.stub.Counter;
import org.jspecify.annotations.Nullable;

/** One reader's share of the counters that it has been on. */
final class Tally {
    private @Nullable Counter counter;
    private long offset;

    synchronized void start(Counter next) {
        counter = next;
        offset -= next.calls();
    }

    synchronized void stop() {
        offset = calls();
        counter = null;
    }

    synchronized long calls() {
        return offset + (counter == null ? 0 : counter.calls());
    }
}
