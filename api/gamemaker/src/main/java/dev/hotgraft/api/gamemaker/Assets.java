package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.MissingSymbolException;

/**
 * The service that puts sprites and sounds from a mod's jar into the game. A path is one in the jar, such as
 * {@code assets/hat.png}. A file that is missing, or that the game cannot load, throws {@link IllegalArgumentException}.
 */
public interface Assets {
    /** The handle of one of the game's own assets. Throws {@link MissingSymbolException} if there is none. */
    GmlValue find(String name);

    /**
     * Adds a sprite from a PNG that has its frames side by side. When the mod stops the sprite is emptied, so that what
     * still shows it draws nothing.
     */
    GmlValue addSprite(String path, int frames, int originX, int originY);

    default GmlValue addSprite(String path) {
        return addSprite(path, 1, 0, 0);
    }

    /** Changes the picture of one of the game's sprites, but not its origin, bounding box or speed. If several mods do, the latest is shown. */
    Registration replaceSprite(String name, String path, int frames);

    /** Adds a sound from an Ogg Vorbis file. It falls silent when the mod stops. */
    GmlValue addSound(String path);

    /** Has the game play this file in place of one of its sounds. */
    Registration replaceSound(String name, String path);
}
