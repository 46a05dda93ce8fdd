package dev.hotgraft.x11;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.spi.input.KeyNames;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** X11's key symbols. */
final class Keysyms {

    private static final int DEAD_GRAVE = 0xfe50;
    /** The combining marks of the dead keys from {@code dead_grave} to {@code dead_ogonek}. */
    private static final String ACCENTS =
            "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328";
    /** What the first four type before a space. */
    private static final String BARE_ACCENTS = "`'^~";

    private static final Map<Integer, Key> SPECIAL = new HashMap<>();

    static {
        KeyNames.number(SPECIAL, 0xff08, List.of(Key.BACKSPACE, Key.TAB, Key.ENTER));
        KeyNames.number(SPECIAL, 0xff13, List.of(Key.PAUSE, Key.SCROLL_LOCK));
        KeyNames.number(
                SPECIAL,
                0xff50,
                List.of(Key.HOME, Key.LEFT, Key.UP, Key.RIGHT, Key.DOWN, Key.PAGE_UP, Key.PAGE_DOWN, Key.END));
        // The keypad's keys, under the names that they have without Num Lock.
        KeyNames.number(
                SPECIAL,
                0xff95,
                List.of(Key.NUMPAD_7, Key.NUMPAD_4, Key.NUMPAD_8, Key.NUMPAD_6, Key.NUMPAD_2, Key.NUMPAD_9));
        KeyNames.number(
                SPECIAL, 0xff9b, List.of(Key.NUMPAD_3, Key.NUMPAD_1, Key.NUMPAD_5, Key.NUMPAD_0, Key.NUMPAD_PERIOD));
        KeyNames.number(
                SPECIAL,
                0xffaa,
                List.of(Key.NUMPAD_MULTIPLY, Key.NUMPAD_PLUS, Key.NONE, Key.NUMPAD_MINUS, Key.NONE, Key.NUMPAD_DIVIDE));
        KeyNames.number(SPECIAL, 0xffbe, EnumSet.range(Key.F1, Key.F12));
        KeyNames.number(
                SPECIAL,
                0xffe1,
                List.of(Key.LEFT_SHIFT, Key.RIGHT_SHIFT, Key.LEFT_CTRL, Key.RIGHT_CTRL, Key.CAPS_LOCK));
        KeyNames.number(SPECIAL, 0xffe9, List.of(Key.LEFT_ALT, Key.RIGHT_ALT));
        SPECIAL.putAll(Map.of(
                0xff0d,
                Key.ENTER,
                0xff1b,
                Key.ESCAPE,
                0xff61,
                Key.PRINT_SCREEN,
                0xff63,
                Key.INSERT,
                0xff7f,
                Key.NUM_LOCK,
                0xff8d,
                Key.NUMPAD_ENTER,
                0xffff,
                Key.DELETE));
    }

    private Keysyms() {}

    static Key keyOf(int keysym) {
        return SPECIAL.getOrDefault(keysym, KeyNames.ofCharacter(keysym));
    }

    /** Whether it is one of the keypad's characters, whose low seven bits are their ASCII. */
    static boolean isOnKeypad(int keysym) {
        return keysym >= 0xffaa && keysym <= 0xffb9;
    }

    static int latin(int keysym) {
        return keysym <= 0xff ? keysym : 0;
    }

    /** The mark that a dead key adds to the next letter, or nothing. */
    static String accentOf(int keysym) {
        int index = keysym - DEAD_GRAVE;
        return index >= 0 && index < ACCENTS.length() ? ACCENTS.substring(index, index + 1) : "";
    }

    static String compose(int character, String accent) {
        int bare = accent.isEmpty() ? -1 : ACCENTS.indexOf(accent);
        if (character == ' ' && bare >= 0 && bare < BARE_ACCENTS.length()) {
            return BARE_ACCENTS.substring(bare, bare + 1);
        }
        return Character.toString(Normalizer.normalize(Character.toString(character) + accent, Normalizer.Form.NFC)
                .codePointAt(0));
    }
}
