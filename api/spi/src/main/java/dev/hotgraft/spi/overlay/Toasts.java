package dev.hotgraft.spi.overlay;

import dev.hotgraft.api.ui.Tone;

/** Short messages over the game. Thread-safe. */
public interface Toasts {

    /** Shows a message for a few seconds, once the game draws. It replaces any that has the same subject. */
    void show(String subject, Tone tone, String message);
}
