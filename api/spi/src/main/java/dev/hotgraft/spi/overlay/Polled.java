package dev.hotgraft.spi.overlay;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is slow to get, for a tab that must not wait for it. Game thread only. */
public final class Polled<T> {

    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Supplier<CompletableFuture<T>> source;
    private @Nullable CompletableFuture<T> coming;
    private @Nullable T value;
    private long staleAt = System.nanoTime();

    public Polled(Supplier<CompletableFuture<T>> source) {
        this.source = source;
    }

    /** The latest that has arrived, if any. Asks again once that is a second old. */
    public @Nullable T get() {
        if (coming != null && coming.isDone()) {
            if (coming.state() == Future.State.SUCCESS) {
                value = coming.resultNow();
            }
            coming = null;
        }
        if (coming == null && System.nanoTime() - staleAt >= 0) {
            coming = source.get();
            staleAt = System.nanoTime() + FRESH_NANOS;
        }
        return value;
    }

    /** Makes the next {@link #get} ask again. */
    public void refresh() {
        staleAt = System.nanoTime();
    }
}
