package dev.hotgraft.platform;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.platform.CodeMemory;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;

/** The memory for Hotgraft's own code, each block with its data behind it. Its user locks it. */
final class CodeBlocks {
    private static final int BLOCK_BYTES = CodeMemory.DATA_DISTANCE;
    private static final long MAPPED_BYTES = 2L * BLOCK_BYTES;
    private static final long LOWEST_ADDRESS = 1 << 20;
    // Short of 2 GB, so that moved code still reaches what it referred to.
    private static final long REACH = Integer.MAX_VALUE - (256L << 20);

    private static final class Block {
        final long start;
        int used;
        // What it is to hold, and the first byte in which it does not yet.
        byte[] content = {};
        int staleFrom = BLOCK_BYTES;

        Block(long start) {
            this.start = start;
        }
    }

    private final List<Block> blocks = new ArrayList<>();

    OptionalLong allocateNear(long near, int size) {
        int rounded = size + 15 & -16;
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block block = blocks.get(i);
            if (reaches(block.start, near) && block.used + rounded <= BLOCK_BYTES) {
                block.used += rounded;
                return OptionalLong.of(block.start + block.used - rounded);
            }
        }
        for (long start : rounded <= BLOCK_BYTES ? freePlacesNear(near) : List.<Long>of()) {
            if (LibC.mapAt(start, MAPPED_BYTES, Mapping.READ_WRITE)) {
                protect(start, BLOCK_BYTES, Mapping.READ_EXECUTE);
                blocks.add(new Block(start));
                return allocateNear(near, size);
            }
        }
        return OptionalLong.empty();
    }

    private static boolean reaches(long start, long near) {
        return near == 0 || Math.abs(start - near) < REACH;
    }

    /** The ends of the gaps, nearest first, except those that the heap and the stack grow into. */
    private static List<Long> freePlacesNear(long near) {
        List<Long> starts = new ArrayList<>();
        long gapStart = LOWEST_ADDRESS;
        String below = "";
        List<Mapping> mappings = Mapping.between(0, near == 0 ? Long.MAX_VALUE : near + 2 * REACH);
        for (Mapping above : mappings) {
            if (above.start() - gapStart >= MAPPED_BYTES) {
                if (!below.equals("[heap]")) {
                    starts.add(gapStart);
                }
                if (!above.file().equals("[stack]")) {
                    starts.add(above.start() - MAPPED_BYTES);
                }
            }
            gapStart = Math.max(gapStart, above.end());
            below = above.file();
        }
        // The gap that reaches beyond those.
        if (near != 0 && !below.equals("[heap]")) {
            starts.add(gapStart);
        }
        starts.removeIf(start -> !reaches(start, near));
        // What may go anywhere goes below the executable, whose hooks will need a block there.
        long wish = near != 0 ? near : mappings.getFirst().start();
        starts.sort(Comparator.comparingLong(start -> Math.abs(start - wish)));
        return starts;
    }

    void stage(long address, byte[] code) {
        for (Block block : blocks) {
            if (address >= block.start && address + code.length <= block.start + block.used) {
                if (block.content.length < block.used) {
                    block.content = Arrays.copyOf(block.content, Math.min(2 * block.used, BLOCK_BYTES));
                }
                System.arraycopy(code, 0, block.content, (int) (address - block.start), code.length);
                block.staleFrom = Math.min(block.staleFrom, (int) (address - block.start));
                return;
            }
        }
        throw new IllegalArgumentException("No room was reserved at 0x" + Long.toHexString(address));
    }

    /** Other threads may be running on these pages, so they stay executable meanwhile. */
    void publish() {
        for (Block block : blocks) {
            int size = Math.min(block.used, block.content.length) - block.staleFrom;
            if (size > 0) {
                long start = block.start + block.staleFrom;
                protect(start, size, Mapping.READ_EXECUTE | Mapping.READ_WRITE);
                MemorySegment.copy(
                        block.content, block.staleFrom, RawMemory.slice(start, size), ValueLayout.JAVA_BYTE, 0, size);
                protect(start, size, Mapping.READ_EXECUTE);
                block.staleFrom = BLOCK_BYTES;
            }
        }
    }

    private static void protect(long start, long size, int protection) {
        if (!LibC.protect(start, start + size, protection)) {
            throw new IllegalStateException("The system does not let Hotgraft make code of its own");
        }
    }
}
