package dev.hotgraft.api.input;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A key with the modifiers that must be held for it, written like {@code Ctrl+Shift+F5}. */
public record KeyBinding(Key key, boolean ctrl, boolean shift, boolean alt) {

    public static KeyBinding of(Key key) {
        return new KeyBinding(key, false, false, false);
    }

    /**
     * Reads the written form, in any letter case and with or without spaces.
     *
     * @throws IllegalArgumentException if the text is not a key with modifiers
     */
    public static KeyBinding parse(String text) {
        List<String> parts =
                List.of(text.replaceAll("[\\s_]", "").toLowerCase(Locale.ROOT).split("\\+", -1));
        List<String> modifiers = parts.subList(0, parts.size() - 1);
        if (Set.of("ctrl", "shift", "alt").containsAll(modifiers)) {
            for (Key key : Key.values()) {
                if (key.label().equalsIgnoreCase(parts.getLast())) {
                    return new KeyBinding(
                            key, modifiers.contains("ctrl"), modifiers.contains("shift"), modifiers.contains("alt"));
                }
            }
        }
        throw new IllegalArgumentException("\"" + text + "\" is not a key such as \"F5\" or \"Ctrl+PageUp\"");
    }

    /** Whether this is its key, and at least its modifiers are held. */
    public boolean isPartOf(KeyBinding pressed) {
        return key != Key.NONE
                && key == pressed.key
                && (!ctrl || pressed.ctrl)
                && (!shift || pressed.shift)
                && (!alt || pressed.alt);
    }

    @Override
    public String toString() {
        return (ctrl ? "Ctrl+" : "") + (shift ? "Shift+" : "") + (alt ? "Alt+" : "") + key.label();
    }
}
