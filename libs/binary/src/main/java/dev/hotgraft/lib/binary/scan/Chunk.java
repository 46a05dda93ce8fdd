package dev.hotgraft.lib.binary.scan;

import dev.hotgraft.lib.binary.Region;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** A piece of a region that fits the processor's cache. Loops over an {@code int[]} are fast long before others are. */
record Chunk(Region region, int start) {
    static final int WORDS = 4 << 10;
    private static final int BYTES = WORDS * Integer.BYTES;

    static List<Chunk> of(List<Region> regions) {
        List<Chunk> chunks = new ArrayList<>();
        for (Region region : regions) {
            for (long start = 0; start < region.bytes().limit(); start += BYTES) {
                chunks.add(new Chunk(region, (int) start));
            }
        }
        return chunks;
    }

    int end() {
        return (int) Math.min((long) start + BYTES, region.bytes().limit());
    }

    /** The 1 to 3 bytes that are left after the region's last whole word. */
    int lastBytes() {
        int word = 0;
        for (int at = end() - 1; at >= (end() & -Integer.BYTES); at--) {
            word = word << Byte.SIZE | Byte.toUnsignedInt(region.bytes().get(at));
        }
        return word;
    }

    /** Copies the words that begin {@code phase} bytes in, and returns how many there are. */
    int copy(int phase, int[] words) {
        int first = Math.min(start + phase, end());
        int count = Math.min(words.length, (region.bytes().limit() - first) / Integer.BYTES);
        region.bytes()
                .slice(first, count * Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(words, 0, count);
        return count;
    }
}
