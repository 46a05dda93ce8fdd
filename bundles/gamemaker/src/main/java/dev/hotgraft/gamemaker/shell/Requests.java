package dev.hotgraft.gamemaker.shell;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** The shell's work for the game thread. What its asker has given up on is never run. */
public final class Requests {
    private static final class Request<T> {
        final AtomicBoolean taken = new AtomicBoolean();
        final CompletableFuture<T> answer = new CompletableFuture<>();
        final Supplier<T> work;
        final long patience;
        volatile long deadline;
        int framesLeft;

        Request(Supplier<T> work, int frames, long deadline) {
            this.patience = deadline - System.nanoTime();
            this.work = work;
            this.framesLeft = frames;
            this.deadline = deadline;
        }

        /** Returns whether it is done with. */
        boolean advance() {
            if (System.nanoTime() - deadline >= 0) {
                return true;
            }
            if (framesLeft-- > 0) {
                deadline = System.nanoTime() + patience;
                return false;
            }
            if (!taken.getAndSet(true)) {
                try {
                    answer.complete(work.get());
                } catch (RuntimeException | Error e) {
                    answer.completeExceptionally(e);
                }
            }
            return true;
        }
    }

    private final Queue<Request<?>> requests = new ConcurrentLinkedQueue<>();

    /** Call it at the start of each frame. */
    public void serve() {
        if (!requests.isEmpty()) {
            requests.removeIf(Request::advance);
        }
    }

    /**
     * Runs the work once this many whole frames have passed, each of which puts the deadline off.
     *
     * @throws TimeoutException if it has not begun by the deadline. Work that has begun is waited for.
     */
    <T> T ask(Supplier<T> work, int frames, long deadline)
            throws ExecutionException, InterruptedException, TimeoutException {
        Request<T> request = new Request<>(work, frames, deadline);
        requests.add(request);
        while (true) {
            try {
                return request.answer.get(request.deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException e) {
                if (System.nanoTime() - request.deadline >= 0) {
                    if (!request.taken.getAndSet(true)) {
                        throw e;
                    }
                    return request.answer.get();
                }
            }
        }
    }
}
