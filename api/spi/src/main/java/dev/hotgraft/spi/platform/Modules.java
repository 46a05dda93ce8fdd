package dev.hotgraft.spi.platform;

import dev.hotgraft.api.Registration;
import java.nio.file.Path;
import java.util.List;

/** The game's executable and libraries. Hotgraft's own and the JVM's are left out. */
public interface Modules {

    /** The executable comes first. It is the same list until a library comes or goes. */
    List<LoadedModule> loaded();

    /** Whether its file has been deleted, or replaced by another, since it was loaded. */
    boolean isReplaced(LoadedModule module);

    /** The JVM's libraries. */
    List<LoadedModule> ofJava();

    /** What the dynamic linker would bind an import of this module to, or 0. The version may be empty; on Windows it is the DLL. */
    long resolveImport(LoadedModule importer, String name, String version);

    /** Whether Java could need a function of this module while the game is inside that, or holds one of its locks. */
    boolean isUnderJava(LoadedModule module);

    /** Calls the listener on the thread that loaded or unloaded a library, before that thread goes on. */
    Registration onChange(Runnable listener);

    /** Loads a library of Hotgraft's, ahead of the JVM, so that the game's symbols cannot take the place of its own. */
    void loadPrivately(Path library);
}
