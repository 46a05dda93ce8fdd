package dev.hotgraft.spi.input;

import dev.hotgraft.api.input.Key;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What window systems' key tables have in common. */
public final class KeyNames {

    private static final String CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789 `-=[]\\;',./";
    private static final List<Key> KEYS = Stream.of(
                    EnumSet.range(Key.A, Key.DIGIT_9), EnumSet.of(Key.SPACE), EnumSet.range(Key.GRAVE, Key.SLASH))
            .flatMap(Set::stream)
            .toList();

    private KeyNames() {}

    /** The key that types this character without Shift, or none. */
    public static Key ofCharacter(int character) {
        int index = CHARACTERS.indexOf(character);
        return index < 0 ? Key.NONE : KEYS.get(index);
    }

    /** Gives the keys consecutive codes. */
    public static void number(Map<Integer, Key> table, int firstCode, Collection<Key> keys) {
        int code = firstCode;
        for (Key key : keys) {
            table.put(code++, key);
        }
    }
}
