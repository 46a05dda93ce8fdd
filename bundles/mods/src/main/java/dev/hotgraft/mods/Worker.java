package dev.hotgraft.mods;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.shell.CommandException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** The one thread that does the slow part of every change. */
final class Worker {

    private final Log log;
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("hotgraft mods").daemon().factory());
    private volatile boolean closed;

    Worker(Log log) {
        this.log = log;
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** The first work, which holds back all other until {@link #release}. */
    CompletableFuture<?> whenReleased(Runnable work) {
        return submit(() -> {
            released.join();
            work.run();
        });
    }

    void release() {
        released.complete(true);
    }

    <T> CompletableFuture<T> ask(Supplier<T> question) {
        AtomicReference<T> answer = new AtomicReference<>();
        return submit(() -> answer.set(question.get())).thenApply(_ -> Objects.requireNonNull(answer.get()));
    }

    CompletableFuture<?> submit(Runnable work) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        try {
            thread.execute(() -> run(work, done));
        } catch (RejectedExecutionException _) {
            run(work, done);
        }
        return done;
    }

    private void run(Runnable work, CompletableFuture<Boolean> done) {
        try {
            if (closed) {
                throw new CommandException("Hotgraft was restarting. Try again.");
            }
            work.run();
            done.complete(true);
        } catch (Throwable e) {
            if (!(e instanceof CommandException) && !closed) {
                log.error("A change to the mods failed", e);
            }
            done.completeExceptionally(e);
        }
    }

    void later(Duration delay, Runnable work) {
        if (!closed) {
            var _ = thread.schedule(
                    () -> run(work, new CompletableFuture<>()), delay.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** Returns what asks for this work. Requests that come while it waits for its turn are served together. */
    Runnable trigger(Runnable work) {
        AtomicBoolean queued = new AtomicBoolean();
        return () -> {
            if (!queued.getAndSet(true)) {
                var _ = submit(() -> {
                    queued.set(false);
                    work.run();
                });
            }
        };
    }

    /** Lets the work that is under way finish, since it may be what is restarting this bundle. */
    void close() {
        closed = true;
        thread.shutdown();
    }
}
