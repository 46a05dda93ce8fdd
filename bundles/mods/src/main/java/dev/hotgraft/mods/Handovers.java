package dev.hotgraft.mods;

import dev.hotgraft.spi.host.Host;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The state that stopped mods have left for their next run. It is plain data, and outlasts this bundle's restart. */
final class Handovers {

    private final Map<String, Map<String, Object>> byId;

    Handovers(Host host) {
        byId = host.lasting("mods.handovers", ConcurrentHashMap::new);
    }

    Map<String, Object> of(String id) {
        return byId.getOrDefault(id, Map.of());
    }

    void put(String id, Map<String, Object> state) {
        byId.put(id, state);
    }

    void forget(String id) {
        byId.remove(id);
    }

    void keepOnly(Predicate<String> wanted) {
        byId.keySet().removeIf(wanted.negate());
    }

    /** Returns what puts every state back as it is now. */
    Runnable checkpoint() {
        Map<String, Map<String, Object>> saved = Map.copyOf(byId);
        return () -> byId.putAll(saved);
    }
}
