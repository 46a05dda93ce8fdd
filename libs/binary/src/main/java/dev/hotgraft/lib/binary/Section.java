package dev.hotgraft.lib.binary;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A section of a Windows image, as its header describes it.
 *
 * @param size in memory
 * @param stored how much of that the file has. The rest starts as zeros.
 */
public record Section(String name, long offset, long size, int storedAt, int stored, int flags) {
    private static final int BYTES = 40;
    private static final int DISCARDABLE = 0x02000000;
    private static final int EXECUTE = 0x20000000;
    private static final int WRITE = 0x80000000;

    /**
     * All that the start of a file or of a loaded image lists.
     *
     * @throws IndexOutOfBoundsException if the list is not all there
     */
    public static List<Section> listedIn(ByteBuffer start) {
        int header = start.getInt(0x3c);
        int at = header + 24 + Short.toUnsignedInt(start.getShort(header + 20));
        List<Section> sections = new ArrayList<>();
        for (int left = Short.toUnsignedInt(start.getShort(header + 6)); left > 0; left--, at += BYTES) {
            int size = start.getInt(at + 8);
            sections.add(new Section(
                    Binary.textAt(start.slice(at, 8), 0),
                    Integer.toUnsignedLong(start.getInt(at + 12)),
                    Integer.toUnsignedLong(size),
                    start.getInt(at + 20),
                    Math.min(size, start.getInt(at + 16)),
                    start.getInt(at + 36)));
        }
        return sections;
    }

    public boolean isDiscardable() {
        return (flags & DISCARDABLE) != 0;
    }

    public boolean isCode() {
        return (flags & EXECUTE) != 0;
    }

    public boolean isWritable() {
        return (flags & WRITE) != 0;
    }
}
