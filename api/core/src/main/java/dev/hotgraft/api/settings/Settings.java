package dev.hotgraft.api.settings;

import dev.hotgraft.api.input.KeyBinding;

/** Keeps a mod's settings in {@code settings/ID.toml}. */
public interface Settings {

    /**
     * Makes a record the mod's settings page, with a key for each component.
     *
     * <p>A component is a {@code boolean}, {@code int}, {@code long}, {@code float}, {@code double}, {@code String},
     * enum, {@link KeyBinding}, a {@code List} of one of those, or another record, which becomes a group. It may carry
     * {@link Range}, {@link Label} and {@link Help}.
     *
     * @param defaults the values of all that the player has not set
     * @throws IllegalArgumentException if a component cannot be saved, or a default is out of its range
     */
    <T extends Record> Setting<T> bind(T defaults);
}
