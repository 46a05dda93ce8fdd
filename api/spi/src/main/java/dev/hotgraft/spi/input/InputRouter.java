package dev.hotgraft.spi.input;

import dev.hotgraft.api.Registration;

/** The one set of rules for who gets an event. Thread-safe. */
public interface InputRouter {

    /** Gives a source the port through which its events go. */
    InputPort connect(InputSource source);

    /** Puts an overlay in front of the game. Closing the registration frees the input. */
    Registration attach(OverlayInput overlay);

    /** See {@link InputSource#displayScale}. */
    float displayScale();

    /** The text on the system's clipboard, or an empty one. */
    String clipboard();

    void copy(String text);
}
