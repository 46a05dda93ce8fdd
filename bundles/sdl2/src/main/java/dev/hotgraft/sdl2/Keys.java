package dev.hotgraft.sdl2;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.spi.input.InputPort;
import dev.hotgraft.spi.input.KeyNames;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** SDL's keys and modifiers as Hotgraft's. */
final class Keys {

    private static final int SHIFT = 0x003;
    private static final int CTRL = 0x0c0;
    // The right Alt is AltGr on many layouts, where it types.
    private static final int LEFT_ALT = 0x100;

    private static final Map<Integer, Key> BY_SCANCODE = new HashMap<>();

    static {
        KeyNames.number(BY_SCANCODE, 4, EnumSet.range(Key.A, Key.Z));
        KeyNames.number(BY_SCANCODE, 30, EnumSet.range(Key.DIGIT_1, Key.DIGIT_9));
        KeyNames.number(
                BY_SCANCODE, 39, List.of(Key.DIGIT_0, Key.ENTER, Key.ESCAPE, Key.BACKSPACE, Key.TAB, Key.SPACE));
        KeyNames.number(BY_SCANCODE, 45, EnumSet.range(Key.MINUS, Key.BACKSLASH));
        KeyNames.number(
                BY_SCANCODE,
                51,
                List.of(Key.SEMICOLON, Key.APOSTROPHE, Key.GRAVE, Key.COMMA, Key.PERIOD, Key.SLASH, Key.CAPS_LOCK));
        KeyNames.number(BY_SCANCODE, 58, EnumSet.range(Key.F1, Key.F12));
        KeyNames.number(
                BY_SCANCODE,
                70,
                List.of(Key.PRINT_SCREEN, Key.SCROLL_LOCK, Key.PAUSE, Key.INSERT, Key.HOME, Key.PAGE_UP));
        KeyNames.number(
                BY_SCANCODE,
                76,
                List.of(Key.DELETE, Key.END, Key.PAGE_DOWN, Key.RIGHT, Key.LEFT, Key.DOWN, Key.UP, Key.NUM_LOCK));
        KeyNames.number(
                BY_SCANCODE,
                84,
                List.of(Key.NUMPAD_DIVIDE, Key.NUMPAD_MULTIPLY, Key.NUMPAD_MINUS, Key.NUMPAD_PLUS, Key.NUMPAD_ENTER));
        KeyNames.number(BY_SCANCODE, 89, EnumSet.range(Key.NUMPAD_1, Key.NUMPAD_9));
        KeyNames.number(BY_SCANCODE, 98, List.of(Key.NUMPAD_0, Key.NUMPAD_PERIOD));
        KeyNames.number(BY_SCANCODE, 224, List.of(Key.LEFT_CTRL, Key.LEFT_SHIFT, Key.LEFT_ALT));
        KeyNames.number(BY_SCANCODE, 228, List.of(Key.RIGHT_CTRL, Key.RIGHT_SHIFT, Key.RIGHT_ALT));
    }

    private Keys() {}

    /** By what is printed on the key, or by its place if that is no character of the US layout. */
    static Key of(int scancode, int keycode) {
        Key printed = KeyNames.ofCharacter(keycode);
        Key placed = BY_SCANCODE.getOrDefault(scancode, Key.NONE);
        // A French keyboard has punctuation on its digits, which everyone calls by the digit.
        boolean isDigit = placed.compareTo(Key.DIGIT_0) >= 0 && placed.compareTo(Key.DIGIT_9) <= 0;
        return printed == Key.NONE || isDigit ? placed : printed;
    }

    static int modifiers(int held) {
        return ((held & CTRL) != 0 ? InputPort.CTRL : 0)
                | ((held & SHIFT) != 0 ? InputPort.SHIFT : 0)
                | ((held & LEFT_ALT) != 0 ? InputPort.ALT : 0);
    }
}
