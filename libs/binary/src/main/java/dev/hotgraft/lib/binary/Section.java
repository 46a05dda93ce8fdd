package dev.hotgraft.lib.binary;

import java.util.List;

/**
 * A section of a Windows image.
 *
 * @param size in memory
 * @param stored how much of that the file has. The rest starts as zeros.
 */
public record Section(String name, long offset, long size, long stored, boolean isCode, boolean isWritable) {
    /** Without what starts as zeros. */
    public Section storedPart() {
        return new Section(name, offset, Math.min(size, stored), stored, isCode, isWritable);
    }

    /** There are none unless it is a Windows file. */
    public static List<Section> of(Binary file) {
        return file instanceof PeFile image ? image.sections() : List.of();
    }
}
