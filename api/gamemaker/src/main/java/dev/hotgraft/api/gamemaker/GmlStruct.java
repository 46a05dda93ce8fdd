package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.Registration;

/** A struct or a method of the game's. It lasts as a {@link GmlArray} does. */
public non-sealed interface GmlStruct extends GmlValue, Variables, Registration {
    boolean isMethod();

    /** See {@link GmlArray#keep}. */
    GmlStruct keep();
}
