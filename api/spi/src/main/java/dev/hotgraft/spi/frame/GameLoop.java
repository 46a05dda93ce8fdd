package dev.hotgraft.spi.frame;

import dev.hotgraft.api.Registration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Decides which thread is the game thread, and runs work there. */
public interface GameLoop {

    /** Offers a source of ticks. The best one that is ticking defines the game thread. */
    FrameSource openSource(String name, FrameSource.Rank rank);

    long frameCount();

    /** Runs the loader's own work on the game thread, in one gap between frames. */
    CompletableFuture<@Nullable Void> betweenFrames(Runnable work);

    /** Keeps the game at its start until this is complete, or the hold's time is up. Call it while activating. */
    void holdUntil(CompletableFuture<?> done);

    /** Calls the listener on the game thread when the game ends, if mods can be stopped safely. */
    Registration onStop(Runnable listener);
}
