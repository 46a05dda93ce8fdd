package dev.hotgraft.api.input;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** A key of the keyboard, or none. */
public enum Key {
    NONE,
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    DIGIT_0,
    DIGIT_1,
    DIGIT_2,
    DIGIT_3,
    DIGIT_4,
    DIGIT_5,
    DIGIT_6,
    DIGIT_7,
    DIGIT_8,
    DIGIT_9,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
    ESCAPE,
    TAB,
    SPACE,
    ENTER,
    BACKSPACE,
    INSERT,
    DELETE,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    LEFT,
    RIGHT,
    UP,
    DOWN,
    CAPS_LOCK,
    SCROLL_LOCK,
    NUM_LOCK,
    PRINT_SCREEN,
    PAUSE,
    GRAVE,
    MINUS,
    EQUALS,
    LEFT_BRACKET,
    RIGHT_BRACKET,
    BACKSLASH,
    SEMICOLON,
    APOSTROPHE,
    COMMA,
    PERIOD,
    SLASH,
    NUMPAD_0,
    NUMPAD_1,
    NUMPAD_2,
    NUMPAD_3,
    NUMPAD_4,
    NUMPAD_5,
    NUMPAD_6,
    NUMPAD_7,
    NUMPAD_8,
    NUMPAD_9,
    NUMPAD_PLUS,
    NUMPAD_MINUS,
    NUMPAD_MULTIPLY,
    NUMPAD_DIVIDE,
    NUMPAD_PERIOD,
    NUMPAD_ENTER,
    LEFT_SHIFT,
    RIGHT_SHIFT,
    LEFT_CTRL,
    RIGHT_CTRL,
    LEFT_ALT,
    RIGHT_ALT;

    /** Whether a text field has a use for it by itself. */
    public boolean editsText() {
        return !(this == NONE
                || this == INSERT
                || isBetween(F1, F12)
                || isBetween(PAGE_UP, PAGE_DOWN)
                || isBetween(SCROLL_LOCK, PAUSE));
    }

    private boolean isBetween(Key first, Key last) {
        return compareTo(first) >= 0 && compareTo(last) <= 0;
    }

    /** Whether it is Shift, Ctrl or Alt. */
    public boolean isModifier() {
        return isBetween(LEFT_SHIFT, RIGHT_ALT);
    }

    /** The name that players read and type, such as {@code PageUp} or {@code 5}. */
    public String label() {
        return Arrays.stream(name().replace("DIGIT_", "").split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }
}
