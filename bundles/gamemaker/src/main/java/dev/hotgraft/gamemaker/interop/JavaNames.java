package dev.hotgraft.gamemaker.interop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the names of one scope into Java's. */
final class JavaNames {
    private static final int LONGEST = 200;

    // Java's keywords, what cannot name a type, the methods of Object, and what the generated code relies on.
    private static final Set<String> RESERVED = Set.of("""
            _ abstract assert boolean break byte case catch char class const continue default do double else enum \
            extends false final finally float for goto if implements import instanceof int interface long native new \
            null package private protected public return short static strictfp super switch synchronized this throw \
            throws transient true try void volatile while permits record sealed var yield clone equals finalize \
            getClass hashCode notify notifyAll toString wait String""".split(" ", 0));
    private static final int LONGEST_RESERVED = "synchronized".length();
    private static final byte[] NEEDS_MENDING = new byte[256];

    static {
        for (char letter = 0; letter < NEEDS_MENDING.length; letter++) {
            NEEDS_MENDING[letter] =
                    (byte) (letter == '_' || (letter < 128 && Character.isLetterOrDigit(letter)) ? 0 : 1);
        }
    }

    private final Map<String, Integer> mended = new HashMap<>();

    /** Whether Java takes this name as it is. The generated types begin with Gml. */
    static boolean isLegal(byte[] letters, int start, int end) {
        for (int at = start; at < end; at++) {
            if (NEEDS_MENDING[letters[at] & 0xff] != 0) {
                return false;
            }
        }
        int length = end - start;
        if (length == 0 || length > LONGEST || letters[start] <= '9') {
            return false;
        }
        return (length > LONGEST_RESERVED && letters[start] != 'G')
                || isFree(new String(letters, start, length, UTF_8));
    }

    private static boolean isFree(String name) {
        return !RESERVED.contains(name) && !name.startsWith("Gml");
    }

    /**
     * The name itself if it is legal, or else one with a dollar sign, which no legal one has. That of an anonymous
     * function, which has an at sign and changes with each build of the game, gets none.
     */
    @Nullable
    String identifierOf(String name) {
        if (name.length() > LONGEST || name.indexOf('@') >= 0) {
            return null;
        }
        byte[] letters = name.getBytes(UTF_8);
        if (isLegal(letters, 0, letters.length)) {
            return name;
        }
        String plain = name.replaceAll("\\W", "_").replaceFirst("^(?=\\d|Gml)", "_");
        int earlier = mended.getOrDefault(plain, 0);
        mended.put(plain, earlier + 1);
        return plain + "$" + (earlier == 0 ? "" : earlier + 1);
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
