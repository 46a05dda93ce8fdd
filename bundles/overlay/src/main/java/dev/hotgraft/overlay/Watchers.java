package dev.hotgraft.overlay;

import dev.hotgraft.overlay.imgui.Widget;
import dev.hotgraft.spi.shell.CommandException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Commands that wait to see a change on the screen. */
final class Watchers {

    // ImGui lays some things out from their size in the frame before, and the last frame has yet to be presented.
    private static final int FRAMES_TO_SETTLE = 4;

    private record Watcher(long frame, CompletableFuture<List<Widget>> done) {}

    private final Queue<Watcher> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicLong frames = new AtomicLong();

    /** Completes a few frames from now, with the widgets that are on show. */
    CompletableFuture<List<Widget>> watch() {
        Watcher watcher = new Watcher(frames.get() + FRAMES_TO_SETTLE, new CompletableFuture<>());
        waiting.add(watcher);
        return watcher.done();
    }

    boolean any() {
        return !waiting.isEmpty();
    }

    void frameDrawn(List<Widget> widgets) {
        long now = frames.incrementAndGet();
        while (waiting.peek() instanceof Watcher watcher && watcher.frame() <= now) {
            waiting.remove().done().complete(List.copyOf(widgets));
        }
    }

    void fail(String why) {
        while (waiting.poll() instanceof Watcher watcher) {
            watcher.done().completeExceptionally(new CommandException(why));
        }
    }
}
