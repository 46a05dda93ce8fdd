package dev.hotgraft.hooks;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Bytes that one mod has replaced. */
final class Patch extends Change {
    private static final int LONGEST = 4096;

    private final String name;
    private final Diversion diversion;

    /** Bytes in hexadecimal, of which some may be left open. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Bytes(byte[] values, BitSet open) {
        static Bytes parse(String text) {
            String digits = text.replaceAll("(?<![?\\p{XDigit}])\\?(?![?\\p{XDigit}])", "??")
                    .replaceAll("[\\s\\h]", "");
            if (digits.length() > 2 * LONGEST) {
                throw new IllegalArgumentException("A patch may have at most " + LONGEST + " bytes");
            }
            Bytes bytes = new Bytes(new byte[digits.length() / 2], new BitSet());
            for (int at = 0; at < Math.max(digits.length(), 1); at += 2) {
                String pair = digits.substring(at, Math.min(at + 2, digits.length()));
                if (!pair.matches("\\p{XDigit}{2}|\\?\\?")) {
                    throw new IllegalArgumentException("The patch \"" + text + "\" must be pairs of hex digits, or ??");
                }
                bytes.open.set(at / 2, pair.equals("??"));
                bytes.values[at / 2] = pair.equals("??") ? 0 : (byte) HexFormat.fromHexDigits(pair);
            }
            return bytes;
        }

        /** A copy of other bytes, with those that are given here written over them from an offset on. */
        byte[] over(byte[] other, int offset) {
            byte[] merged = other.clone();
            for (int i = open.nextClearBit(0); i < values.length; i = open.nextClearBit(i + 1)) {
                merged[offset + i] = values[i];
            }
            return merged;
        }
    }

    private Patch(String name, @Nullable LoadedModule module, CodeMemory memory, CodeMemory.Edit edit) {
        super(edit.address(), edit.address() + edit.old().length, module);
        this.name = name;
        this.diversion = new Diversion.ByEdit(memory, edit);
    }

    /**
     * Checks the bytes that are there.
     *
     * @param instruction the start of the one that the patch begins in, where threads can be held while it is made
     */
    static Patch of(
            GameFunction<?> place,
            OptionalLong instruction,
            Bytes expected,
            Bytes replacement,
            @Nullable LoadedModule module,
            CodeMemory memory) {
        long start = instruction.orElse(place.address());
        int lead = (int) (place.address() - start);
        byte[] old = memory.read(start, lead + expected.values().length);
        if (old.length < lead + expected.values().length) {
            throw new HookException("the game has no memory there");
        }
        if (!Arrays.equals(old, expected.over(old, lead))) {
            throw new HookException("its bytes are "
                    + HexFormat.ofDelimiter(" ").withUpperCase().formatHex(old, lead, old.length)
                    + ", and not those that were expected. The patch may be for another version of the game");
        }
        return new Patch(
                place.name(),
                module,
                memory,
                new CodeMemory.Edit(
                        start, old, replacement.over(old, lead), instruction.orElse(CodeMemory.UNATTENDED)));
    }

    @Override
    String describe() {
        return "patch of " + name;
    }

    @Override
    Diversion diversion() {
        return diversion;
    }
}
