package dev.hotgraft.gamemaker.find;

import dev.hotgraft.spi.call.CheckedMemory;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads many names that lie close together, from addresses that may be bad. It keeps a copy of the last page. */
final class NameReader {
    static final int LONGEST = 1024;

    private static final int PAGE_BYTES = 4096;

    private final byte[] page = new byte[PAGE_BYTES];
    private final byte[] name = new byte[LONGEST];
    private long pageAt = -1;

    /** Null unless there is a name of printable characters that begins with the prefix and ends in a zero. */
    @Nullable
    String at(long address, String prefix) {
        int length = 0;
        for (long at = address; turnTo(at & -PAGE_BYTES); at = address + length) {
            int start = (int) (at - pageAt);
            int end = endOfName(page, start, Math.min(PAGE_BYTES, start + LONGEST - length));
            System.arraycopy(page, start, name, length, end - start);
            length += end - start;
            if (end < PAGE_BYTES) {
                String found =
                        page[end] == 0 && length > 0 ? new String(name, 0, length, StandardCharsets.ISO_8859_1) : null;
                return found != null && found.startsWith(prefix) ? found : null;
            }
        }
        return null;
    }

    /** The first byte that is not printable, or the limit. */
    static int endOfName(byte[] bytes, int start, int limit) {
        int end = start;
        while (end < limit && bytes[end] >= ' ' && bytes[end] <= '~') {
            end++;
        }
        return end;
    }

    private boolean turnTo(long address) {
        if (address != pageAt) {
            pageAt = CheckedMemory.tryRead(address, page) ? address : -1;
        }
        return address == pageAt;
    }
}
