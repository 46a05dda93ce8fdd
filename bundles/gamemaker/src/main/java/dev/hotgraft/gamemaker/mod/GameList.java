package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.DsList;
import dev.hotgraft.api.gamemaker.GmlValue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link DsList}. */
record GameList(Structure list) implements DsList {
    @Override
    public GmlValue handle() {
        return list.share();
    }

    @Override
    public int size() {
        return list.call("size").asInt();
    }

    @Override
    public GmlValue get(int index) {
        return list.call("find_value", Objects.checkIndex(index, size()));
    }

    @Override
    public void set(int index, @Nullable Object value) {
        list.call("set", Objects.checkIndex(index, size()), value);
    }

    @Override
    public void add(@Nullable Object value) {
        list.call("add", value);
    }

    @Override
    public void remove(int index) {
        list.call("delete", Objects.checkIndex(index, size()));
    }

    @Override
    public void destroy() {
        list.destroy();
    }
}
