package dev.hotgraft.spi.mods;

import dev.hotgraft.api.Registration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The mods of this game's home. Changes complete when they are in effect and on disk. */
public interface Mods {

    /** Completes when the mods that were there at the start have had their chance to run. */
    CompletableFuture<?> started();

    /** A snapshot, sorted by ID. It is the same list until the mods have been looked at again. */
    List<ModStatus> list();

    /** Calls the listener on a loader thread whenever there is a new {@link #list}. */
    Registration onChange(Runnable listener);

    /** How the loader's own bundles stand, sorted by ID. */
    CompletableFuture<List<ModStatus>> parts();

    /** Of a mod or a part of the loader. For any other ID, all in it is empty. */
    CompletableFuture<ModDetails> details(String id);

    /** Switches a mod, or a part of the loader, on or off. */
    CompletableFuture<?> setEnabled(String id, boolean enabled);

    /** Restarts a mod from its newest file, or a part of the loader. */
    CompletableFuture<?> reload(String id);

    /** Applies whatever has changed in the mods folder, and restarts every mod that can be restarted. */
    CompletableFuture<?> reloadAll();

    /** Applies whatever has changed in the mods folder. */
    CompletableFuture<?> rescan();

    /** Stops a mod, and moves its files to {@code removed/} in the home. Its settings and data stay. */
    CompletableFuture<?> remove(String id);

    /** Whether changes to the jars in the mods folder are applied without being asked for. */
    boolean isHotReloadOn();

    /** How many mods have a file that is new, changed or gone, and has not been taken up since hot reload is off. */
    int waitingChanges();

    CompletableFuture<?> setHotReload(boolean on);
}
