package dev.hotgraft.win32;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.spi.input.KeyNames;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Windows' key codes. Each physical key has one here, which is its virtual key but for the keypad's Enter. */
final class VirtualKeys {
    static final int SHIFT = 0x10;
    static final int CONTROL = 0x11;
    static final int ALT = 0x12;
    static final int F4 = 0x73;
    static final int LEFT_SHIFT = 0xa0;
    static final int RIGHT_SHIFT = 0xa1;
    static final int COUNT = 256;

    private static final int ENTER = 0x0d;
    private static final int NUMPAD_0 = 0x60;
    private static final int NUMPAD_PERIOD = 0x6e;
    private static final int NUMPAD_ENTER = COUNT + ENTER;
    private static final int RIGHT_SHIFT_SCAN = 0x36;
    private static final int TO_CHARACTER = 2;
    // What the keypad's 0 to 9 are without Num Lock, and then its period.
    private static final List<Integer> WITHOUT_NUM_LOCK =
            List.of(0x2d, 0x23, 0x28, 0x22, 0x25, 0x0c, 0x27, 0x24, 0x26, 0x21, 0x2e);
    private static final Map<Integer, Key> NAMED = new HashMap<>();

    static {
        KeyNames.number(NAMED, 0x08, List.of(Key.BACKSPACE, Key.TAB));
        KeyNames.number(NAMED, 0x13, List.of(Key.PAUSE, Key.CAPS_LOCK));
        KeyNames.number(
                NAMED,
                0x20,
                List.of(
                        Key.SPACE,
                        Key.PAGE_UP,
                        Key.PAGE_DOWN,
                        Key.END,
                        Key.HOME,
                        Key.LEFT,
                        Key.UP,
                        Key.RIGHT,
                        Key.DOWN));
        KeyNames.number(NAMED, 0x2c, List.of(Key.PRINT_SCREEN, Key.INSERT, Key.DELETE));
        KeyNames.number(NAMED, '0', EnumSet.range(Key.DIGIT_0, Key.DIGIT_9));
        KeyNames.number(NAMED, 'A', EnumSet.range(Key.A, Key.Z));
        KeyNames.number(NAMED, NUMPAD_0, EnumSet.range(Key.NUMPAD_0, Key.NUMPAD_9));
        KeyNames.number(
                NAMED,
                0x6a,
                List.of(
                        Key.NUMPAD_MULTIPLY,
                        Key.NUMPAD_PLUS,
                        Key.NONE,
                        Key.NUMPAD_MINUS,
                        Key.NUMPAD_PERIOD,
                        Key.NUMPAD_DIVIDE));
        KeyNames.number(NAMED, 0x70, EnumSet.range(Key.F1, Key.F12));
        KeyNames.number(NAMED, 0x90, List.of(Key.NUM_LOCK, Key.SCROLL_LOCK));
        KeyNames.number(NAMED, LEFT_SHIFT, EnumSet.range(Key.LEFT_SHIFT, Key.RIGHT_ALT));
        NAMED.putAll(Map.of(ENTER, Key.ENTER, NUMPAD_ENTER, Key.NUMPAD_ENTER, 0x1b, Key.ESCAPE));
    }

    private VirtualKeys() {}

    static int codeOf(int virtualKey, int scanCode, boolean extended) {
        int onKeypad = extended || scanCode == 0 ? -1 : WITHOUT_NUM_LOCK.indexOf(virtualKey);
        if (onKeypad >= 0) {
            return onKeypad == WITHOUT_NUM_LOCK.size() - 1 ? NUMPAD_PERIOD : NUMPAD_0 + onKeypad;
        }
        return switch (virtualKey) {
            case SHIFT -> scanCode == RIGHT_SHIFT_SCAN ? RIGHT_SHIFT : LEFT_SHIFT;
            case CONTROL, ALT -> leftOf(virtualKey) + (extended ? 1 : 0);
            case ENTER -> extended ? NUMPAD_ENTER : ENTER;
            default -> virtualKey & (COUNT - 1);
        };
    }

    /** The left one of Shift, Control or Alt. The right one follows it. */
    static int leftOf(int modifier) {
        return LEFT_SHIFT + 2 * (modifier - SHIFT);
    }

    /** Punctuation is named by what it types in the player's layout. */
    static Key keyOf(int code) {
        Key named = NAMED.get(code);
        return named != null
                ? named
                : KeyNames.ofCharacter((char) User32.function("MapVirtualKeyW").call(code, TO_CHARACTER));
    }
}
