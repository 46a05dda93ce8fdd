package dev.hotgraft.api.gamemaker;

import org.jspecify.annotations.Nullable;

/** The service for globals, and for new arrays, structs and data structures. */
public interface GmlValues {
    Variables globals();

    GmlArray newArray(@Nullable Object... elements);

    GmlStruct newStruct();

    DsMap newMap();

    DsList newList();

    /** The game's map with this handle, or {@link IllegalArgumentException} if there is none. */
    DsMap map(GmlValue handle);

    /** The game's list with this handle, or {@link IllegalArgumentException} if there is none. */
    DsList list(GmlValue handle);
}
