package dev.hotgraft.spi.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.GameException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a {@link CallStack}: a hooked call, a call from the loader into a mod, or one from a mod into the game.
 *
 * <p>Entries are reused, so a call allocates nothing. Only its own thread writes one; other threads read it without
 * synchronisation and tolerate stale values.
 */
public final class Call {
    /** The {@link #site} of an entry that is not a hooked call. */
    public static final int NO_SITE = 0;

    /** The {@link #finishedLink} while no {@code next} has returned. */
    public static final int NO_LINK = 0;

    private static final int STRUCT_ALIGNMENT = 16;

    final CallStack stack;
    final @Nullable Call caller;
    final int depth;

    @Nullable
    Call callee;

    long serial;
    private @Nullable Arena temporaries;
    private final List<MemorySegment> texts = new ArrayList<>(0);
    // Pairs of an offset and what was there.
    private long[] undoLog = {};

    /** Which hooked function this is a call of. */
    public int site;

    /** The address of its {@code struct call}. */
    public long frame;

    /** The hook whose {@code next} returned last, and the bits of what it returned. */
    public int finishedLink;

    public long result;

    /** Where in the frame the result is. The two are the same unless it has two words. */
    public int resultAt;

    public int resultEndAt;

    /** Grows with each argument that is changed. See {@link #undoTo}. */
    public int changes;

    /**
     * Copies of the frame's registers, by word, and a bit for each that is valid. The JIT compiler gives up on a chain
     * whose every link reads native memory, but sees through these.
     */
    public final long[] copies = new long[NativeLayout.CALL_OUT_XMM0 / Long.BYTES];

    public long copied;

    /** Whether a handler will act on what the original does, which therefore cannot be left to the stub. */
    public boolean awaited;

    public boolean ranOriginal;

    /** What stands for the game's exception while that is held back. */
    public @Nullable GameException escape;

    /** Whether the thread is in the game, under {@code next}. */
    public boolean inOriginal;

    /** Whether the thread is in the game because a mod called it. */
    public boolean inOwnCall;

    Call(CallStack stack, @Nullable Call caller) {
        this.stack = stack;
        this.caller = caller;
        this.depth = caller == null ? 0 : caller.depth + 1;
    }

    /** Tells this use of the entry from every other on its thread. */
    public long serial() {
        return serial;
    }

    /** Whether the use with this serial number is still on the stack. Another thread may see that late. */
    public boolean isStill(long use) {
        return serial == use && caller != null && stack.top.depth >= depth;
    }

    public long word(int offset) {
        return RawMemory.getLong(frame + offset);
    }

    public void setWord(int offset, long bits) {
        RawMemory.putLong(frame + offset, bits);
    }

    /**
     * Sets a word of an argument. In a hooked call, one that agrees within the mask keeps its other bits, since the
     * callee may rely on those and only the caller knew whether it is signed.
     */
    public void pass(int offset, long bits, long mask) {
        if (((word(offset) ^ bits) & mask) != 0 || site == NO_SITE) {
            change(offset, bits);
        }
    }

    public void copy(int offset) {
        copies[offset / Long.BYTES] = word(offset);
        copied |= 1L << (offset / Long.BYTES);
    }

    public void change(int offset, long bits) {
        if (site != NO_SITE) {
            if (changes == undoLog.length) {
                undoLog = Arrays.copyOf(undoLog, 2 * changes + 2);
            }
            undoLog[changes++] = offset;
            undoLog[changes++] = word(offset);
        }
        copied = 0;
        setWord(offset, bits);
    }

    /** Puts the arguments back as they were: a caller may rely on any register that the original leaves alone. */
    public void undoTo(int earlierChanges) {
        while (changes > earlierChanges) {
            copied = 0;
            long old = undoLog[--changes];
            int offset = (int) undoLog[--changes];
            int left = NativeLayout.outcomeOfRegister(offset);
            if (left >= 0 && left != resultAt && left != resultEndAt && word(left) == word(offset)) {
                setWord(left, old);
            }
            setWord(offset, old);
        }
    }

    /** Copies bytes to memory that lasts as long as this call, and returns its address. */
    public long temporary(byte[] bytes) {
        if (temporaries == null) {
            temporaries = Arena.ofConfined();
        }
        return temporaries
                .allocate(bytes.length, STRUCT_ALIGNMENT)
                .copyFrom(MemorySegment.ofArray(bytes))
                .address();
    }

    /** The same for a C string. */
    public long temporaryText(String text) {
        byte[] bytes = (text + "\0").getBytes(UTF_8);
        texts.add(RawMemory.slice(temporary(bytes), bytes.length));
        return texts.getLast().address();
    }

    public boolean isInTemporaryText(long address) {
        return temporaries != null
                && texts.stream()
                        .anyMatch(text -> address >= text.address() && address < text.address() + text.byteSize());
    }

    /** Takes this entry, and any that were left above it, off the stack. */
    public void pop() {
        if (caller != null) {
            stack.top = caller;
        }
        if (temporaries instanceof Arena used) {
            temporaries = null;
            texts.clear();
            used.close();
        }
    }
}
