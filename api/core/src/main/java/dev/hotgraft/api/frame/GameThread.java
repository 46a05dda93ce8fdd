package dev.hotgraft.api.frame;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The way from a mod's other threads to the one that may call the game. */
public interface GameThread extends Executor {

    /** Whether the caller is on the game thread, between frames. */
    boolean isCurrent();

    /** Runs work that holds the game up on purpose, such as a frame limiter's, so that it does not count as being slow. */
    void waitOnPurpose(Runnable work);

    /**
     * Runs the work on the game thread before the next frame's listeners. If it throws, the mod is stopped. Work that
     * has not run when the mod stops is dropped.
     */
    @Override
    void execute(Runnable work);

    /**
     * Like {@link #execute}, but what the work returns or throws completes the future. If the mod stops first, the
     * future is cancelled. Waiting for it on the game thread would never end.
     */
    <T extends @Nullable Object> CompletableFuture<T> submit(Callable<T> work);
}
