package dev.hotgraft.api.gamemaker;

import org.jspecify.annotations.Nullable;

/** A function, method or constructor of the game's. It comes from {@link Scripts}. */
public interface Script {
    String name();

    /**
     * Calls it, with the hooks that are live: a mod's own are once it has started. As in GML, an argument that is left out is undefined. Without {@link #as}, its
     * {@code self} is no instance.
     *
     * @throws GmlException if the game's code fails or throws
     */
    GmlValue call(@Nullable Object... arguments);

    /**
     * Returns a copy that runs as an {@link Instance} or a {@link GmlStruct}. Its calls throw
     * {@link IllegalStateException} while such an instance does not exist.
     */
    Script as(GmlValue self, GmlValue other);

    default Script as(GmlValue self) {
        return as(self, self);
    }
}
