package dev.hotgraft.spi.host;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game's process, as the shim and the boot code present it. Outlives every bundle. */
public interface Host {

    /** What the shim tells Java.  */
    enum Event {
        /** The main thread is about to enter the game, and stays here until the listeners return. */
        HOLD,
        /** The calling thread has just loaded or unloaded a library. */
        MODULES_CHANGED,
        /** The calling thread is ending the game, with no mod code on its stack. Hooks no longer fire. */
        STOP,
        /** The last chance to save. Comes on a loader thread, with or without {@link #STOP} before it. */
        FLUSH
    }

    Launch launch();

    Shim shim();

    Log log(String source);

    /** The latest lines of one source, or of all if that is null. It is the same list until one is added. */
    List<LogLine> recentLog(@Nullable String source);

    /** Tells the player something on standard error as well as in the log. */
    void alert(String message);

    Registration on(Event event, Runnable listener);

    /** A value that lasts as long as the process, for what must survive a bundle's restart. */
    <T> T lasting(String name, Supplier<T> initial);
}
