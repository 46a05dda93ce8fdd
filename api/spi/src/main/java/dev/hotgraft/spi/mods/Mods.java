package dev.hotgraft.spi.mods;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The mods of this game's home. Changes complete when they are in effect and on disk. */
public interface Mods {

    /** Completes when the mods that were there at the start have had their chance to run. */
    CompletableFuture<?> started();

    /** A snapshot, sorted by ID. */
    List<ModStatus> list();

    /** Switches a mod, or a part of the loader, on or off. */
    CompletableFuture<?> setEnabled(String id, boolean enabled);

    /** Restarts a mod from its newest file, or a part of the loader. */
    CompletableFuture<?> reload(String id);

    /** Applies whatever has changed in the mods folder. */
    CompletableFuture<?> rescan();
}
