package dev.hotgraft.lib.binary;

import java.nio.LongBuffer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The aligned words of an image's data, with pointers filled in as the loader would. */
final class RelocatedData {
    /** Stands for a pointer into another file. */
    static final long IMPORTED = Long.MIN_VALUE;

    private final NavigableMap<Long, long[]> words = new TreeMap<>();

    RelocatedData(Binary file) {
        for (Region region : file.data()) {
            long start = (region.offset() + Long.BYTES - 1) & -Long.BYTES;
            if (region.contains(start)) {
                LongBuffer content = region.from(start).asLongBuffer();
                long[] copy = new long[content.limit()];
                content.get(copy);
                words.put(start, copy);
            }
        }
    }

    /** The words of each region, by the offset of the first. */
    Map<Long, long[]> byRegion() {
        return words;
    }

    private Map.@Nullable Entry<Long, long[]> regionOf(long offset) {
        Map.Entry<Long, long[]> region = words.floorEntry(offset);
        boolean inside = region != null && (offset - region.getKey()) / Long.BYTES < region.getValue().length;
        return inside && offset % Long.BYTES == 0 ? region : null;
    }

    /** The word at an offset, or 0 if there is none. */
    long get(long offset) {
        Map.Entry<Long, long[]> region = regionOf(offset);
        return region == null ? 0 : region.getValue()[(int) (offset - region.getKey()) / Long.BYTES];
    }

    void put(long offset, long word) {
        Map.Entry<Long, long[]> region = regionOf(offset);
        if (region != null) {
            region.getValue()[(int) (offset - region.getKey()) / Long.BYTES] = word;
        }
    }
}
