package dev.hotgraft.frame;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Work that waits for the next gap between frames. */
final class WorkQueue {

    private record Item(Runnable work, CompletableFuture<@Nullable Void> done) {}

    private final Queue<Item> items = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    CompletableFuture<@Nullable Void> add(Runnable work) {
        Item item = new Item(work, new CompletableFuture<>());
        items.add(item);
        if (closed) {
            close();
        }
        return item.done();
    }

    boolean isEmpty() {
        return items.isEmpty();
    }

    /** Runs what is there now. What that adds waits for the next gap, or a frame might never end. */
    void drain() {
        for (int left = items.size(); left > 0 && items.poll() instanceof Item item; left--) {
            try {
                item.work().run();
                item.done().complete(null);
            } catch (Throwable e) {
                item.done().completeExceptionally(e);
            }
        }
    }

    void close() {
        closed = true;
        while (items.poll() instanceof Item item) {
            item.done().cancel(false);
        }
    }
}
