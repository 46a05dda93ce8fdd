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
        final long deadline;
        int framesLeft;

        Request(Supplier<T> work, int frames, long deadline) {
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
     * Runs the work once this many whole frames have passed.
     *
     * @throws TimeoutException if it has not begun by the deadline. Work that has begun is waited for.
     */
    <T> T ask(Supplier<T> work, int frames, long deadline)
            throws ExecutionException, InterruptedException, TimeoutException {
        Request<T> request = new Request<>(work, frames, deadline);
        requests.add(request);
        try {
            return request.answer.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            if (!request.taken.getAndSet(true)) {
                throw e;
            }
            return request.answer.get();
        }
    }
}
