package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.DsMap;
import dev.hotgraft.api.gamemaker.GmlValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link DsMap}. */
record GameMap(Structure map) implements DsMap {
    @Override
    public GmlValue handle() {
        return map.share();
    }

    @Override
    public int size() {
        return map.call("size").asInt();
    }

    @Override
    public GmlValue get(Object key) {
        return map.call("find_value", key);
    }

    @Override
    public void set(Object key, @Nullable Object value) {
        map.call("set", key, value);
    }

    @Override
    public boolean has(Object key) {
        return map.call("exists", key).asBoolean();
    }

    @Override
    public void remove(Object key) {
        map.call("delete", key);
    }

    @Override
    public List<GmlValue> keys() {
        List<GmlValue> keys = new ArrayList<>();
        for (int left = size(); left > 0; left--) {
            keys.add(keys.isEmpty() ? map.call("find_first") : map.call("find_next", keys.getLast()));
        }
        return keys;
    }

    @Override
    public void destroy() {
        map.destroy();
    }
}
