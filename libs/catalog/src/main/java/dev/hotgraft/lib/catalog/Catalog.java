package dev.hotgraft.lib.catalog;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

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
        boolean settling) {

    /** This catalog, with a later one's word on some IDs and files. */
    public Catalog updatedFrom(Catalog later, Predicate<String> which) {
        return new Catalog(
                merge(mods, later.mods, which),
                merge(invalid, later.invalid, which),
                merge(damagedUpdates, later.damagedUpdates, which),
                merge(superseded, later.superseded, which),
                later.settling);
    }

    private static <V> Map<String, V> merge(Map<String, V> earlier, Map<String, V> later, Predicate<String> which) {
        Map<String, V> merged = new TreeMap<>(earlier);
        merged.keySet().removeIf(which);
        later.keySet().stream().filter(which).forEach(key -> merged.put(key, later.get(key)));
        return merged;
    }
}
