package dev.hotgraft.spi.input;

import dev.hotgraft.spi.render.Renderer;

/** A window system. The router calls it while an event is being routed, so it must take no lock of its own. */
public interface InputSource {

    String name();

    /** Whether the game has a window whose events come through here. */
    boolean hasWindow();

    /** Whether this source delivers the events of a native window that a lower one can see too. */
    default boolean owns(long nativeWindow) {
        return false;
    }

    /** Whether the game, as far as it knows, has the pointer to itself. */
    boolean gameHoldsMouse();

    /** The size of the picture in the window whose event is being delivered. */
    Renderer.Size size();

    /** How much larger than usual the player wants text on the window's display, in pixels of the picture. */
    default float displayScale() {
        return 1;
    }

    /** Called on the game thread when {@link InputPort#isOverlayOpen} or {@link InputPort#isPicking} has changed. */
    void routingChanged();

    /** The text on the system's clipboard, or an empty one. Called on the game thread, as is {@link #copy}. */
    String clipboard();

    void copy(String text);
}
