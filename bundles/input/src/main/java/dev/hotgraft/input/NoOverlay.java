package dev.hotgraft.input;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.spi.input.InputEvent;
import dev.hotgraft.spi.input.OverlayInput;

/** Stands in while there is no overlay, and takes nothing. */
final class NoOverlay implements OverlayInput {

    private static final KeyBinding NO_KEY = KeyBinding.of(Key.NONE);

    @Override
    public KeyBinding toggleKey() {
        return NO_KEY;
    }

    @Override
    public boolean toggle() {
        return false;
    }

    @Override
    public boolean isOpen() {
        return false;
    }

    @Override
    public boolean wantsKeyboard() {
        return false;
    }

    @Override
    public boolean wantsMouseAt(float x, float y) {
        return false;
    }

    @Override
    public void accept(InputEvent event) {}
}
