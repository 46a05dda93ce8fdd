package dev.hotgraft.api.gamemaker;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code ds_map}. One that a mod has made is destroyed when the mod stops, unless its handle was ever taken or passed on. */
public interface DsMap extends GmlResource {
    int size();

    /** Undefined if there is no such key. */
    GmlValue get(Object key);

    void set(Object key, @Nullable Object value);

    boolean has(Object key);

    void remove(Object key);

    List<GmlValue> keys();

    /** After this, any use throws {@link IllegalStateException}. */
    void destroy();
}
