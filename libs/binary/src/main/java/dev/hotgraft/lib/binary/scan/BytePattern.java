package dev.hotgraft.lib.binary.scan;

import dev.hotgraft.lib.binary.Binary;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * A byte signature, such as {@code 48 8B 05 [?? ?? ?? ??] 48 85 C?}.
 *
 * <p>A match stands for its first byte, or for the one after a {@code ^}, or for the target of a relative operand.
 * Brackets enclose that from its displacement to the end of its instruction.
 */
public final class BytePattern {
    public static final int LONGEST = 1024;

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
        ByteArrayOutputStream values = new ByteArrayOutputStream();
        ByteArrayOutputStream masks = new ByteArrayOutputStream();
        StringBuilder marks = new StringBuilder();
        int[] places = {0, -1};
        for (int at = 0; at < text.length() && values.size() <= LONGEST; at++) {
            char high = text.charAt(at);
            if ("^[]".indexOf(high) >= 0) {
                marks.append(high);
                places[high == ']' ? 1 : 0] = values.size();
            } else if (text.startsWith("0x", at) || text.startsWith("\\x", at)) {
                at++;
            } else if (high != ',' && !Character.isWhitespace(high) && !Character.isSpaceChar(high)) {
                char low = at + 1 < text.length() && isDigit(text.charAt(at + 1)) ? text.charAt(++at) : 0;
                if (!isDigit(high) || (low == 0 && high != '?')) {
                    throw mistake(text, "has \"" + high + "\" where a byte should be. Write two hex digits, or ??");
                }
                values.write(Math.max(Character.digit(high, 16), 0) << 4 | Math.max(Character.digit(low, 16), 0));
                masks.write((high == '?' ? 0 : 0xf0) | (low == '?' || low == 0 ? 0 : 0x0f));
            }
        }
        BytePattern pattern = new BytePattern(text, values.toByteArray(), masks.toByteArray(), places[0], places[1]);
        pattern.check(marks.toString());
        return pattern;
    }

    /** Matches just these bytes. */
    public static BytePattern of(byte[] bytes) {
        byte[] masks = new byte[bytes.length];
        Arrays.fill(masks, (byte) -1);
        return new BytePattern(HexFormat.of().formatHex(bytes), bytes.clone(), masks, 0, -1);
    }

    private static boolean isDigit(char letter) {
        return letter == '?' || HexFormat.isHexDigit(letter);
    }

    private void check(String marks) {
        int operand = operandEnd - mark;
        if (length() > LONGEST) {
            throw mistake(text.substring(0, 30) + "...", "is longer than " + LONGEST + " bytes. Shorten it");
        }
        if (!List.of("", "^", "[]").contains(marks)) {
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
            word = word >>> Byte.SIZE | (i < bytes.length ? bytes[i] << Byte.SIZE * OVERHANG : 0);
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
