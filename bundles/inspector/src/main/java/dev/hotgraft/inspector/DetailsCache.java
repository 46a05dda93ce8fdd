package dev.hotgraft.inspector;

import dev.hotgraft.spi.mods.ModDetails;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.overlay.Polled;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The details of the bundles that are on show. */
final class DetailsCache {

    private final Mods mods;
    private final Map<String, Polled<ModDetails>> byId = new HashMap<>();

    DetailsCache(Mods mods) {
        this.mods = mods;
    }

    /** Null for the few frames until they have been worked out. */
    @Nullable
    ModDetails of(String id) {
        return byId.computeIfAbsent(id, _ -> new Polled<>(() -> mods.details(id)))
                .get();
    }

    void refresh() {
        byId.values().forEach(Polled::refresh);
    }

    void keepOnly(String id) {
        byId.keySet().retainAll(Set.of(id));
    }
}
