package dev.hotgraft.api.gamemaker;

import org.jspecify.annotations.Nullable;

/** A {@code ds_list}. It lasts as a {@link DsMap} does. An index outside it throws {@link IndexOutOfBoundsException}. */
public interface DsList extends GmlResource {
    int size();

    GmlValue get(int index);

    void set(int index, @Nullable Object value);

    void add(@Nullable Object value);

    void remove(int index);

    /** After this, any use throws {@link IllegalStateException}. */
    void destroy();
}
