package dev.hotgraft.platform;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.Stretch;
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
    private static final long MAPPED_BYTES = 2L * BLOCK_BYTES + UnwindTable.BYTES;

    // Short of 2 GB, so that moved code still reaches what it referred to.
    private static final long REACH = Integer.MAX_VALUE - (256L << 20);

    private static final class Block {
        final long start;
        final UnwindTable unwinding;
        int used;
        // What it is to hold, and the first byte in which it does not yet.
        byte[] content = {};
        int staleFrom = BLOCK_BYTES;

        Block(long start, UnwindTable unwinding) {
            this.start = start;
            this.unwinding = unwinding;
        }
    }

    private final OperatingSystem system;
    private final List<Block> blocks = new ArrayList<>();

    CodeBlocks(OperatingSystem system) {
        this.system = system;
    }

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
            if (system.mapAt(start, MAPPED_BYTES)) {
                protect(start, BLOCK_BYTES, Mapping.READ_EXECUTE);
                blocks.add(new Block(start, system.unwindTable(start, start + BLOCK_BYTES, start + 2L * BLOCK_BYTES)));
                return allocateNear(near, size);
            }
        }
        return OptionalLong.empty();
    }

    private static boolean reaches(long start, long near) {
        return near == 0 || Math.abs(start - near) < REACH;
    }

    /** The nearest comes first. */
    private List<Long> freePlacesNear(long near) {
        List<Long> starts = new ArrayList<>(system.freePlaces(
                near == 0 ? 0 : Math.max(0, near - REACH), near == 0 ? Long.MAX_VALUE : near + REACH, MAPPED_BYTES));
        starts.removeIf(start -> !reaches(start, near));
        // What may go anywhere goes beside the executable, whose hooks will need a block there.
        long wish = near != 0 ? near : system.executableStart();
        starts.sort(Comparator.comparingLong(start -> Math.abs(start - wish)));
        return starts;
    }

    void stage(long address, byte[] code, List<Stretch> stretches) {
        for (Block block : blocks) {
            if (address >= block.start && address + code.length <= block.start + block.used) {
                if (block.content.length < block.used) {
                    block.content = Arrays.copyOf(block.content, Math.min(2 * block.used, BLOCK_BYTES));
                }
                System.arraycopy(code, 0, block.content, (int) (address - block.start), code.length);
                block.staleFrom = Math.min(block.staleFrom, (int) (address - block.start));
                block.unwinding.add(address, stretches);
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
                block.unwinding.publish();
            }
        }
    }

    private void protect(long start, long size, int protection) {
        if (!system.protect(start, start + size, protection)) {
            throw new IllegalStateException("The system does not let Hotgraft make code of its own");
        }
    }
}
