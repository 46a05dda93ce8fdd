package dev.hotgraft.spi.platform;

import dev.hotgraft.api.Registration;
import java.nio.file.Path;
import java.util.List;

/** The game's executable and libraries. Hotgraft's own and the JVM's are left out. */
public interface Modules {

    /** The executable comes first. */
    List<LoadedModule> loaded();

    /** Calls the listener on the thread that loaded or unloaded a library, before that thread goes on. */
    Registration onChange(Runnable listener);

    /** Loads a library of Hotgraft's, ahead of the JVM, so that the game's symbols cannot take the place of its own. */
    void loadPrivately(Path library);
}
