package dev.hotgraft.explorer;

import dev.hotgraft.spi.call.CheckedMemory;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shows a register whose type is not known in the way that is most likely to help. */
final class Guess {
    private static final long LOWEST_POINTER = 0x10000;
    private static final int SHOWN_TEXT = 48;
    private static final Pattern TEXT = Pattern.compile("([\\p{Print}\\n\\t]{3,})(\0.*)?", Pattern.DOTALL);

    private Guess() {}

    static String integer(long bits) {
        boolean small = bits == (int) bits || bits >>> Integer.SIZE == 0;
        if (small && Math.abs((long) (int) bits) < LOWEST_POINTER * 64) {
            return Integer.toString((int) bits);
        }
        return Addresses.hex(bits) + textAt(bits).map(text -> " " + text).orElse("");
    }

    /** A float has zeros above it, which would make an absurdly small double. */
    static String floating(double asDouble, float asFloat) {
        if (isPlausible(asDouble)) {
            return Double.toString(asDouble);
        }
        return asFloat == 0 || isPlausible(asFloat) ? Float.toString(asFloat) : "?";
    }

    private static boolean isPlausible(double number) {
        return Math.abs(number) > 1e-30 && Math.abs(number) < 1e30;
    }

    static Optional<String> textAt(long address) {
        byte[] bytes = new byte[SHOWN_TEXT];
        Matcher text = TEXT.matcher(
                CheckedMemory.tryRead(address, bytes) ? new String(bytes, StandardCharsets.ISO_8859_1) : "");
        return text.matches()
                ? Optional.of('"'
                        + text.group(1).replace("\n", "\\n").replace("\t", "\\t")
                        + (text.group(2) == null ? "...\"" : "\""))
                : Optional.empty();
    }
}
