package dev.hotgraft.gamemaker.find;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.spi.call.CheckedMemory;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What may be the runner's hash map from IDs to instances. Nothing in it is trusted. */
public record InstanceMap(long header) {
    private static final int BUCKET_BYTES = 16;
    private static final int NEXT = 8;
    private static final int ID = 0x10;
    private static final int INSTANCE = 0x18;
    private static final int LONGEST_CHAIN = 100_000;
    private static final int LARGEST_MASK = (1 << 24) - 1;
    private static final int LOAD_TO_MASK_BYTES = 24;

    /** The variables that are a pointer, a mask and a count. */
    public static List<InstanceMap> inData(Image image) {
        List<InstanceMap> found = new ArrayList<>();
        image.eachWritableWord(true, (address, words, length) -> {
            for (int i = 0; i < length; i++) {
                if (words[i + 1] >> Integer.SIZE > 0 && isMask((int) words[i + 1]) && image.mayBeHeap(words[i])) {
                    found.add(new InstanceMap(address + (long) i * Long.BYTES));
                }
            }
        });
        return found;
    }

    /** The variables that code loads together with the one after them, as each inlined look-up does. */
    public static List<InstanceMap> inCode(Image image) {
        Set<Long> found = new TreeSet<>();
        image.eachCodeByte((address, bytes, count) -> {
            for (int at = 0; at < count; at++) {
                // mov r64, [rip + variable]
                if ((bytes[at] & 0xfb) == 0x48 && bytes[at + 1] == (byte) 0x8b && isRelative(bytes[at + 2])) {
                    long variable = Code.targetOf(bytes, at + 3, address);
                    if (image.isWritable(variable) && usesNearby(bytes, at, address, variable + Long.BYTES)) {
                        found.add(variable);
                    }
                }
            }
        });
        return found.stream().map(InstanceMap::new).toList();
    }

    private static boolean usesNearby(byte[] code, int at, long address, long variable) {
        for (int near = Math.max(0, at - LOAD_TO_MASK_BYTES); near < at + LOAD_TO_MASK_BYTES; near++) {
            if (isRelative(code[near]) && Code.targetOf(code, near + 1, address) == variable) {
                return true;
            }
        }
        return false;
    }

    private static boolean isRelative(byte operand) {
        return (operand & 0xc7) == 5;
    }

    private static boolean isMask(int bits) {
        return bits > 0 && bits <= LARGEST_MASK && (bits & (bits + 1)) == 0;
    }

    /** The instance with this ID, or 0. */
    public long find(int id) {
        try {
            int mask = (int) CheckedMemory.load(header + Long.BYTES, Integer.BYTES);
            long node = isMask(mask)
                    ? CheckedMemory.pointerAt(CheckedMemory.pointerAt(header) + (long) (id & mask) * BUCKET_BYTES)
                    : 0;
            for (int links = 0; node != 0 && links < LONGEST_CHAIN; links++) {
                if ((int) CheckedMemory.load(node + ID, Integer.BYTES) == id) {
                    return CheckedMemory.pointerAt(node + INSTANCE);
                }
                node = CheckedMemory.pointerAt(node + NEXT);
            }
            return 0;
        } catch (BadAddressException _) {
            return 0;
        }
    }
}
