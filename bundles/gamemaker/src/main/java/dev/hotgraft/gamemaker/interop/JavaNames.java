package dev.hotgraft.gamemaker.interop;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Makes the game's names into Java's. */
final class JavaNames {
    private static final int LONGEST = 200;

    // Java's keywords, what cannot name a type, the methods of Object, and what the generated code relies on.
    private static final Set<String> RESERVED = Set.of(
            ("_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false final finally float for goto if implements import instanceof int interface long native new null package private protected public return short static strictfp super switch synchronized this throw throws transient true try void volatile while "
                            + "permits record sealed var yield clone equals finalize getClass hashCode notify notifyAll toString wait String")
                    .split(" ", 0));

    private JavaNames() {}

    /**
     * Gives each name its own identifier, which is the name itself where Java allows that. Those of anonymous functions,
     * which have an at sign and change with each build of the game, are left out.
     *
     * @param names without repeats
     * @param visitor gets the identifier and then the name
     */
    static void each(Collection<String> names, BiConsumer<String, String> visitor) {
        List<String> awkward = new ArrayList<>();
        for (String name : names) {
            if (isLegal(name)) {
                visitor.accept(name, name);
            } else if (name.indexOf('@') < 0 && name.length() <= LONGEST) {
                awkward.add(name);
            }
        }
        Set<String> taken = awkward.isEmpty() ? Set.of() : new HashSet<>(names);
        Map<String, Integer> repeats = new HashMap<>();
        for (String name : awkward) {
            String plain = name.replaceAll("\\W", "_").replaceFirst("^(?=\\d|Gml|$)", "_");
            String identifier = RESERVED.contains(plain) ? plain + "_" : plain;
            while (!taken.add(identifier)) {
                identifier = plain + "_" + repeats.merge(plain, 1, Integer::sum);
            }
            visitor.accept(identifier, name);
        }
    }

    /** The generated types begin with Gml. */
    private static boolean isLegal(String name) {
        byte[] letters = name.getBytes(StandardCharsets.ISO_8859_1);
        for (byte letter : letters) {
            if (!((letter >= 'a' && letter <= 'z')
                    || letter == '_'
                    || (letter >= '0' && letter <= '9')
                    || (letter >= 'A' && letter <= 'Z'))) {
                return false;
            }
        }
        return letters.length > 0
                && letters.length <= LONGEST
                && letters[0] > '9'
                && !RESERVED.contains(name)
                && !name.startsWith("Gml");
    }

    /** What stands between the quotes of a literal, in ASCII. Java would read a Unicode escape of a quote as a quote. */
    static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') {
                escaped.append(letter);
            } else {
                escaped.append((letter <= 0xff ? "\\%03o" : "\\u%04x").formatted((int) letter));
            }
        }
        return escaped.toString();
    }
}
