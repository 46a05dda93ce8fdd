package dev.hotgraft.gamemaker.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The strings that Java gives the game. Each is a header in the runner's form and in memory of ours, with one reference
 * that stays ours, so the runner never frees it. We do, once that is the only one.
 */
public final class Strings {
    private static final NativeFunction MALLOC = NativeFunction.ofC("malloc");
    private static final NativeFunction FREE = NativeFunction.ofC("free");

    private static final int HEADER_BYTES = 16;
    private static final int COUNT = 8;
    private static final int LENGTH = 12;
    private static final int CACHED = 1024;
    private static final int LONGEST_CACHED = 128;
    private static final int LOOKS_A_STRING = 2;
    private static final int LOOKS_A_FRAME = 256;

    // Names come again and again, so the latest text of each hash stays.
    private final @Nullable String[] cachedTexts = new String[CACHED];
    private final long[] cachedHeaders = new long[CACHED];
    private final Deque<Long> lent = new ArrayDeque<>();

    static String textOf(long header) {
        long text = RawMemory.getLong(header);
        return text == 0 ? "" : RawMemory.text(text);
    }

    /** In bytes. Its top bit says whether the text is constant. */
    static int lengthOf(long header) {
        return RawMemory.getInt(header + LENGTH) & Integer.MAX_VALUE;
    }

    static int countOf(long header) {
        return RawMemory.getInt(header + COUNT);
    }

    /** Whether a header of the runner's, which may be anything, has this text in the expected form. */
    static boolean has(long header, String text) {
        return CheckedMemory.text(CheckedMemory.pointerAt(header)).equals(text)
                && (int) CheckedMemory.load(header + COUNT, Integer.BYTES) > 0
                && lengthOf(header) == text.length();
    }

    static void addToCount(long header, int change) {
        RawMemory.putInt(header + COUNT, countOf(header) + change);
    }

    /** Returns a header with one reference for the caller. */
    long lend(String text) {
        if (text.length() > LONGEST_CACHED) {
            long header = make(text);
            addToCount(header, 1);
            retire(header);
            return header;
        }
        int place = text.hashCode() & (CACHED - 1);
        if (!text.equals(cachedTexts[place])) {
            long header = make(text);
            if (cachedTexts[place] != null) {
                retire(cachedHeaders[place]);
            }
            cachedTexts[place] = text;
            cachedHeaders[place] = header;
        }
        addToCount(cachedHeaders[place], 1);
        return cachedHeaders[place];
    }

    private static long make(String text) {
        if (text.indexOf(0) >= 0) {
            throw new IllegalArgumentException(
                    "A string of GML ends at a zero character, so it cannot hold one. Use a buffer");
        }
        byte[] bytes = text.getBytes(UTF_8);
        long header = MALLOC.call(HEADER_BYTES + bytes.length + 1L);
        if (header == 0) {
            throw new OutOfMemoryError("There is no room for a string of " + bytes.length + " bytes");
        }
        RawMemory.putLong(header, header + HEADER_BYTES);
        RawMemory.putInt(header + COUNT, 1);
        RawMemory.putInt(header + LENGTH, bytes.length);
        RawMemory.slice(header + HEADER_BYTES, bytes.length).copyFrom(MemorySegment.ofArray(bytes));
        RawMemory.putByte(header + HEADER_BYTES + bytes.length, (byte) 0);
        return header;
    }

    private void retire(long header) {
        lent.addFirst(header);
        reclaim(LOOKS_A_STRING + 1);
    }

    /** Frees some of those that the game has let go of. Call it once a frame. */
    public void reclaim() {
        reclaim(LOOKS_A_FRAME);
    }

    private void reclaim(int looks) {
        for (int left = Math.min(looks, lent.size()); left > 0; left--) {
            Long header = lent.removeFirst();
            if (RawMemory.getInt(header + COUNT) == 1) {
                FREE.call(header);
            } else {
                lent.addLast(header);
            }
        }
    }

    /** How many outside the cache wait for the game to let go. Another thread may see an old number. */
    public int outstanding() {
        return lent.size();
    }
}
