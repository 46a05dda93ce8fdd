package dev.hotgraft.gamemaker.find;

import dev.hotgraft.spi.call.CheckedMemory;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads many names that lie close together, from addresses that may be bad. It keeps a copy of the last page. */
final class NameReader {
    private static final int PAGE_BYTES = 4096;

    /** The page of the latest name, and the start of the next, into which that may reach. */
    final byte[] window = new byte[PAGE_BYTES + 1024];

    private long pageAt = -1;

    /** Null unless there is a name of printable characters that ends in a zero. */
    @Nullable
    String at(long address) {
        int start = turnTo(address);
        int length = lengthAt(window, start, window.length - 1);
        return length == 0 ? null : new String(window, start, length, StandardCharsets.ISO_8859_1);
    }

    /** Returns where an address is in the window, which has zeros where there is no memory. */
    int turnTo(long address) {
        if ((address & -PAGE_BYTES) != pageAt) {
            copy(address & -PAGE_BYTES);
        }
        return (int) (address - pageAt);
    }

    private void copy(long page) {
        pageAt = page;
        if (!CheckedMemory.tryRead(page, window)) {
            byte[] last = new byte[PAGE_BYTES];
            Arrays.fill(window, (byte) 0);
            System.arraycopy(last, 0, window, 0, CheckedMemory.tryRead(page, last) ? PAGE_BYTES : 0);
        }
    }

    /** The length of such a name, whose zero is at the limit at the latest, or 0. */
    static int lengthAt(byte[] bytes, int start, int limit) {
        int end = start;
        while (end < limit && bytes[end] >= ' ') {
            end++;
        }
        return bytes[end] == 0 ? end - start : 0;
    }
}
