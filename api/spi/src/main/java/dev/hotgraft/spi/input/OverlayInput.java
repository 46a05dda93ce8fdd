package dev.hotgraft.spi.input;

import dev.hotgraft.api.input.KeyBinding;

/** The overlay as the router sees it. Called on whichever thread the game reads its events, so nothing may wait. */
public interface OverlayInput {

    KeyBinding toggleKey();

    /** Opens or closes it. Returns false if it cannot be shown, and the game is to have the key. */
    boolean toggle();

    boolean isOpen();

    boolean wantsKeyboard();

    boolean wantsMouseAt(float x, float y);

    void accept(InputEvent event);
}
