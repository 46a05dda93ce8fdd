package dev.hotgraft.platform;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.platform.CodeMemory;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Reads, reserves and writes code with {@code mmap} and {@code mprotect}. */
@Component(immediate = true, service = CodeMemory.class)
public final class LinuxCodeMemory implements CodeMemory {

    private static final long BLOCK_BYTES = 64 << 10;
    private static final long LOWEST_ADDRESS = 1 << 20;
    private static final byte INVALID_OPCODE = 0x06;

    private static final long REACH = Integer.MAX_VALUE - BLOCK_BYTES;

    private static final class Block {
        final long start;
        long used;

        Block(long start) {
            this.start = start;
        }

        long take(long bytes) {
            used += bytes;
            return start + used - bytes;
        }
    }

    private final Shim shim;
    private final List<Block> blocks = new ArrayList<>();

    @Activate
    public LinuxCodeMemory(@Reference Host host) {
        shim = host.shim();
    }

    @Override
    public synchronized byte[] read(long address, int limit) {
        long end = address;
        for (Mapping mapping : Mapping.all()) {
            if (mapping.contains(end) && mapping.isCode()) {
                end = mapping.end();
            }
        }
        return end == address
                ? new byte[0]
                : RawMemory.slice(address, Math.min(limit, end - address)).toArray(ValueLayout.JAVA_BYTE);
    }

    @Override
    public synchronized OptionalLong allocateNear(long near, int size) {
        long rounded = (size + 15L) & -16;
        for (Block block : blocks) {
            if (Math.abs(block.start - near) < REACH && block.used + rounded <= BLOCK_BYTES) {
                return OptionalLong.of(block.take(rounded));
            }
        }
        for (long start : freeBlocksNear(near)) {
            if (LibC.mapAt(start, BLOCK_BYTES, Mapping.READ_EXECUTE)) {
                blocks.add(new Block(start));
                return allocateNear(near, size);
            }
        }
        return OptionalLong.empty();
    }

    /** The ends of the gaps, nearest first, except those that the heap and the stack grow into. */
    private static List<Long> freeBlocksNear(long near) {
        List<Long> starts = new ArrayList<>();
        long gapStart = LOWEST_ADDRESS;
        String below = "";
        for (Mapping above : Mapping.all()) {
            if (above.start() - gapStart >= BLOCK_BYTES) {
                if (!below.equals("[heap]")) {
                    starts.add(gapStart);
                }
                if (!above.file().equals("[stack]")) {
                    starts.add(above.start() - BLOCK_BYTES);
                }
            }
            gapStart = Math.max(gapStart, above.end());
            below = above.file();
        }
        starts.removeIf(start -> Math.abs(start - near) >= REACH);
        starts.sort(Comparator.comparingLong(start -> Math.abs(start - near)));
        return starts;
    }

    @Override
    public synchronized void write(long address, byte[] bytes) {
        whileWritable(address, bytes.length, () -> store(address, bytes, 0));
    }

    /** Closes the entry with a trap, lets the threads that are past it get clear, and opens it again last of all. */
    @Override
    public synchronized void replaceEntry(long address, byte[] bytes, long meanwhile) {
        whileWritable(address, bytes.length, () -> {
            byte first = RawMemory.getByte(address);
            shim.redirectTrap(address, meanwhile);
            RawMemory.putByte(address, INVALID_OPCODE);
            try {
                if (!OtherThreads.awaitProgress()) {
                    throw new IllegalStateException("A thread of the game is stuck, so code at 0x"
                            + Long.toHexString(address) + " cannot be changed safely");
                }
                store(address, bytes, 1);
                first = bytes[0];
            } finally {
                VarHandle.storeStoreFence();
                RawMemory.putByte(address, first);
            }
        });
    }

    /** Other threads may be running on these pages, so they stay executable meanwhile. */
    private void whileWritable(long address, int size, Runnable change) {
        Map<Long, Integer> opened = new HashMap<>();
        try {
            for (long page = address & -LibC.PAGE_BYTES; page < address + size; page += LibC.PAGE_BYTES) {
                int protection = protectionOf(page);
                if (!LibC.protect(page, Mapping.writable(protection))) {
                    throw new IllegalStateException(
                            "The system does not let code at 0x" + Long.toHexString(page) + " be changed");
                }
                opened.put(page, protection);
            }
            change.run();
        } finally {
            opened.forEach(LibC::protect);
        }
    }

    private int protectionOf(long page) {
        for (Block block : blocks) {
            if (page >= block.start && page < block.start + BLOCK_BYTES) {
                return Mapping.READ_EXECUTE;
            }
        }
        for (Mapping mapping : Mapping.all()) {
            if (mapping.contains(page)) {
                return mapping.protection();
            }
        }
        throw new IllegalStateException("There is no code at 0x" + Long.toHexString(page));
    }

    private static void store(long address, byte[] bytes, int from) {
        MemorySegment.copy(
                bytes, from, RawMemory.slice(address, bytes.length), ValueLayout.JAVA_BYTE, from, bytes.length - from);
    }
}
