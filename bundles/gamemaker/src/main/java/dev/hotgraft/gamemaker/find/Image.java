package dev.hotgraft.gamemaker.find;

import dev.hotgraft.lib.binary.Section;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** The game's executable as it lies in memory. Thread-safe. */
public final class Image {
    /** How many words or bytes follow each chunk, so that what begins in it can be read whole. */
    static final int OVERLAP = 64;

    private static final int HEADER_BYTES = 4096;
    private static final int CHUNK_BYTES = 64 << 10;

    /** Looks at the first {@code count} elements of a copy of the memory at an address. */
    interface Chunk<T> {
        void visit(long address, T content, int count);
    }

    private final LoadedModule module;
    private final List<Section> sections;
    private final long end;
    // Pairs of a start and an end.
    private final long[] code;
    private final long[] writable;

    public Image(LoadedModule module) {
        this.module = module;
        this.sections = Section.listedIn(ByteBuffer.wrap(CheckedMemory.read(module.start(), HEADER_BYTES))
                .order(ByteOrder.LITTLE_ENDIAN));
        this.end = start() + sections.getLast().offset() + sections.getLast().size();
        this.code = spansOf(true, true);
        this.writable = spansOf(false, true);
    }

    private long[] spansOf(boolean ofCode, boolean withZeros) {
        long[] spans = new long[2 * sections.size()];
        int count = 0;
        for (Section section : sections) {
            if (ofCode ? section.isCode() : section.isWritable()) {
                spans[count++] = start() + section.offset();
                spans[count++] = start() + section.offset() + (withZeros ? section.size() : section.stored());
            }
        }
        return Arrays.copyOf(spans, count);
    }

    public LoadedModule module() {
        return module;
    }

    public List<Section> sections() {
        return sections;
    }

    /** From the first code up to the end of the last. */
    long codeStart() {
        return code.length == 0 ? 0 : code[0];
    }

    long codeEnd() {
        return code.length == 0 ? 0 : code[code.length - 1];
    }

    long start() {
        return module.start();
    }

    long end() {
        return end;
    }

    public boolean contains(long address) {
        return address >= start() && address < end;
    }

    public boolean isCode(long address) {
        return isIn(code, address);
    }

    boolean isWritable(long address) {
        return isIn(writable, address);
    }

    /** Whether it could be the address of something that the game has allocated. */
    boolean mayBeHeap(long address) {
        return address > Character.MAX_VALUE && address < 1L << 47 && address % Long.BYTES == 0 && !contains(address);
    }

    private static boolean isIn(long[] spans, long address) {
        for (int i = 0; i < spans.length; i += 2) {
            if (address >= spans[i] && address < spans[i + 1]) {
                return true;
            }
        }
        return false;
    }

    /** An address as it is the same in each run. */
    public String describe(long address) {
        return contains(address) ? "+0x" + Long.toHexString(address - start()) : "0x" + Long.toHexString(address);
    }

    /**
     * Goes through the variables in copies, since plain arrays are quick even before the code has been compiled.
     *
     * @param withZeros whether to include those that start as zeros
     */
    void eachWritableWord(boolean withZeros, Chunk<long[]> visitor) {
        long[] words = new long[CHUNK_BYTES / Long.BYTES + OVERLAP / Long.BYTES];
        eachByte(spansOf(false, withZeros), (address, bytes, count) -> {
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .get(words, 0, bytes.length / Long.BYTES);
            Arrays.fill(words, bytes.length / Long.BYTES, words.length, 0);
            visitor.visit(address, words, count / Long.BYTES);
        });
    }

    void eachCodeByte(Chunk<byte[]> visitor) {
        eachByte(
                code,
                (address, bytes, count) -> visitor.visit(
                        address,
                        bytes.length == count + OVERLAP ? bytes : Arrays.copyOf(bytes, count + OVERLAP),
                        count));
    }

    private static void eachByte(long[] spans, Chunk<byte[]> visitor) {
        byte[] whole = new byte[CHUNK_BYTES + OVERLAP];
        for (int i = 0; i < spans.length; i += 2) {
            for (long at = spans[i]; at < spans[i + 1]; at += CHUNK_BYTES) {
                long left = spans[i + 1] - at;
                byte[] bytes = left < whole.length ? new byte[(int) left] : whole;
                if (CheckedMemory.tryRead(at, bytes)) {
                    visitor.visit(at, bytes, (int) Math.min(left, CHUNK_BYTES));
                }
            }
        }
    }
}
