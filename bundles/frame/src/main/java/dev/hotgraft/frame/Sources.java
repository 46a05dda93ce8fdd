package dev.hotgraft.frame;

import dev.hotgraft.spi.frame.FrameSource;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Chooses whose ticks are frames. */
final class Sources {

    // A source or thread that has been silent this long has stopped, and a lesser one may take over.
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

    record Source(String name, FrameSource.Rank rank) {}

    private volatile @Nullable Source elected;
    private volatile @Nullable Thread thread;
    private long lastTick;

    /** Returns whether this tick, on the calling thread, is a frame. */
    @SuppressWarnings("ReferenceEquality") // two sources of one name and rank are still two
    synchronized boolean elect(Source source, long now) {
        Source incumbent = elected;
        if (incumbent != source || thread != Thread.currentThread()) {
            if (incumbent != null && source.rank().compareTo(incumbent.rank()) <= 0 && now - lastTick < SILENCE_NANOS) {
                return false;
            }
            elected = source;
            thread = Thread.currentThread();
        }
        lastTick = now;
        return true;
    }

    @SuppressWarnings("ReferenceEquality")
    synchronized void retire(Source source) {
        if (elected == source) {
            elected = null;
        }
    }

    /** The source of the last frame, unless that has closed. */
    @Nullable
    Source elected() {
        return elected;
    }

    /** The thread of the last frame. */
    @Nullable
    Thread thread() {
        return thread;
    }
}
