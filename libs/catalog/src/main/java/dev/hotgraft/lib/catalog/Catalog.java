package dev.hotgraft.lib.catalog;

import java.util.Map;

/**
 * What a scan of the mods folder found. Files are named by their path within it.
 *
 * @param mods the newest whole file of each ID
 * @param invalid for each jar that is no mod, a sentence that says why
 * @param damagedUpdates for each ID whose file was whole but is not now, that file
 * @param superseded for each jar that a newer one of its ID hides, that one
 * @param settling whether a file has just vanished, and another scan should follow soon
 */
public record Catalog(
        Map<String, ModFile> mods,
        Map<String, String> invalid,
        Map<String, String> damagedUpdates,
        Map<String, String> superseded,
        boolean settling) {}
