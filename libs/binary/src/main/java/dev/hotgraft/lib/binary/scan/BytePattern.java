package dev.hotgraft.lib.binary.scan;

import dev.hotgraft.lib.binary.Binary;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * A byte signature, such as {@code 48 8B 05 [?? ?? ?? ??] 48 85 C?}.
 *
 * <p>A match stands for its first byte, or for the one after a {@code ^}, or for the target of a relative operand.
 * Brackets enclose that from its displacement to the end of its instruction.
 */
public final class BytePattern {
    public static final int LONGEST = 1024;

    private static final int OPEN = -1;
    private static final int NO_DIGIT = -2;
    private static final char NO_BREAK_SPACE = 0xa0;
    private static final int OVERHANG = Integer.BYTES - 1;

    private final String text;
    private final byte[] values;
    private final byte[] masks;
    // The four bytes from each place on, for the places from -3.
    private final int[] valueWords;
    private final int[] maskWords;
    private final int mark;
    private final int operandEnd;

    private BytePattern(String text, byte[] values, byte[] masks, int mark, int operandEnd) {
        this.text = text;
        this.values = values;
        this.masks = masks;
        this.valueWords = wordsOf(values);
        this.maskWords = wordsOf(masks);
        this.mark = mark;
        this.operandEnd = operandEnd;
    }

    /**
     * Reads a signature. A lone {@code ?} is a whole byte, the spaces between bytes may be left out, and C's {@code 0x48,} will do.
     *
     * @throws IllegalArgumentException with the mistake and its cure
     */
    public static BytePattern parse(String text) {
        char[] letters = (text + " ").toCharArray();
        byte[] values = new byte[Math.min(letters.length, LONGEST + 1)];
        byte[] masks = new byte[values.length];
        int length = 0;
        String marks = "";
        int[] places = {0, -1};
        for (int at = 0; at < letters.length && length <= LONGEST; at++) {
            char first = letters[at];
            if (first <= ' ' || first == ',' || first == NO_BREAK_SPACE) {
                continue;
            }
            int high = digitOf(first);
            int low = digitOf(letters[at + 1]);
            if (first == '^' || first == '[' || first == ']') {
                marks = marks.length() > 2 ? marks : marks + first;
                places[first == ']' ? 1 : 0] = length;
            } else if (letters[at + 1] == 'x' && (first == '0' || first == '\\')) {
                at++;
            } else if (high == NO_DIGIT || (low == NO_DIGIT && high != OPEN)) {
                throw mistake(
                        text,
                        "has \"" + new String(letters, at, 2).strip()
                                + "\" where a byte should be. Write two hex digits, or ??");
            } else {
                at += low == NO_DIGIT ? 0 : 1;
                values[length] = (byte) ((high < 0 ? 0 : high << 4) | (low < 0 ? 0 : low));
                masks[length++] = (byte) ((high < 0 ? 0 : 0xf0) | (low < 0 ? 0 : 0x0f));
            }
        }
        BytePattern pattern = new BytePattern(
                text, Arrays.copyOf(values, length), Arrays.copyOf(masks, length), places[0], places[1]);
        pattern.check(marks);
        return pattern;
    }

    /** Matches just these bytes. */
    public static BytePattern of(byte[] bytes) {
        byte[] masks = new byte[bytes.length];
        Arrays.fill(masks, (byte) -1);
        return new BytePattern(HexFormat.of().formatHex(bytes), bytes.clone(), masks, 0, -1);
    }

    private static int digitOf(char letter) {
        return HexFormat.isHexDigit(letter) ? HexFormat.fromHexDigit(letter) : letter == '?' ? OPEN : NO_DIGIT;
    }

    private void check(String marks) {
        int operand = operandEnd - mark;
        if (length() > LONGEST) {
            throw mistake(text.substring(0, 30) + "...", "is longer than " + LONGEST + " bytes. Shorten it");
        }
        if (!marks.isEmpty() && !marks.equals("^") && !marks.equals("[]")) {
            throw mistake(text, "may have one ^ or one pair of brackets, and no more");
        }
        if (operandEnd >= 0 && operand != 1 && (operand < Integer.BYTES || operand > Long.BYTES)) {
            throw mistake(
                    text,
                    "has " + operand + " bytes in brackets. Enclose the 1 or 4 of the displacement, and"
                            + " any that follow it in its instruction");
        }
        if (Arrays.equals(masks, new byte[length()])) {
            throw mistake(text, "matches everywhere. Give at least one byte");
        }
    }

    private static IllegalArgumentException mistake(String text, String what) {
        return new IllegalArgumentException("The signature \"" + text + "\" " + what);
    }

    public int length() {
        return values.length;
    }

    /** The bits that are given of four bytes, which may reach past either end. */
    int maskAt(int start) {
        return maskWords[start + OVERHANG];
    }

    int valueAt(int start) {
        return valueWords[start + OVERHANG];
    }

    private static int[] wordsOf(byte[] bytes) {
        int[] words = new int[bytes.length + OVERHANG];
        int word = 0;
        for (int i = 0; i < words.length; i++) {
            word = word >>> Byte.SIZE | (i < bytes.length ? bytes[i] << (Byte.SIZE * OVERHANG) : 0);
            words[i] = word;
        }
        return words;
    }

    /** A quick test against the words around one that is at a place in the pattern. It passes what it cannot see. */
    boolean mayMatch(int[] words, int index, int place) {
        int first = index - (place + OVERHANG) / Integer.BYTES;
        int at = (place + OVERHANG) % Integer.BYTES;
        for (int word = first; first >= 0 && word < words.length && at < maskWords.length; word++) {
            if ((words[word] & maskWords[at]) != valueWords[at]) {
                return false;
            }
            at += Integer.BYTES;
        }
        return true;
    }

    public boolean matches(ByteBuffer bytes, int start) {
        return start >= 0 && start <= bytes.limit() - length() && agreeing(bytes, start) == length();
    }

    /** How many of its first bytes match here. */
    public int agreeing(ByteBuffer bytes, int start) {
        int most = Math.min(length(), bytes.limit() - start);
        for (int i = 0; i < most; i++) {
            if ((bytes.get(start + i) & masks[i]) != values[i]) {
                return i;
            }
        }
        return most;
    }

    /** The offset that a match at this offset stands for. */
    public long resolve(Binary file, long match) {
        if (operandEnd < 0) {
            return match + mark;
        }
        ByteBuffer bytes = file.from(match);
        return match + operandEnd + (operandEnd - mark == 1 ? bytes.get(mark) : bytes.getInt(mark));
    }

    @Override
    public String toString() {
        return text;
    }
}
