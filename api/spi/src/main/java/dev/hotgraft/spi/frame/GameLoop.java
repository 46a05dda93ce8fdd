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

    /** The calling thread is destroying the game's window, which is its end unless it goes on to draw in another. */
    void windowClosed();

    /** The game draws in a window, which is a new one if any has closed. */
    void windowOpened();

    /** On the game thread, runs the first if mods can be stopped safely when the window closes, and the second when another opens. */
    Registration onWindowClosed(Runnable stop, Runnable resume);

    /** Calls the listener on the game thread when the game ends, if mods can be stopped safely. */
    Registration onStop(Runnable listener);
}
