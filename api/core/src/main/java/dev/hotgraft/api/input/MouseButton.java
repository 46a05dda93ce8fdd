package dev.hotgraft.api.input;

/** A button of the mouse. */
public enum MouseButton {
    LEFT,
    RIGHT,
    MIDDLE,
    BACK,
    FORWARD
}
