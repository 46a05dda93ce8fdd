package dev.hotgraft.platform;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.CodeMemory.Edit;
import java.util.ArrayList;
import java.util.List;

/** The pages of some edits, writable until this is closed. Threads may be running on them, so code stays executable. */
final class OpenPages implements AutoCloseable {
    private static final int MOST_TRIES = 1000;

    private record Opened(long start, long end, int protection) {}

    private final OperatingSystem system;
    private final List<Edit> edits;
    private final List<Opened> opened = new ArrayList<>();

    OpenPages(OperatingSystem system, List<Edit> edits) {
        this.system = system;
        this.edits = edits;
    }

    void open() {
        long lowest = Long.MAX_VALUE;
        long highest = 0;
        for (Edit edit : edits) {
            lowest = Math.min(lowest, edit.address());
            highest = Math.max(highest, edit.address() + edit.old().length);
        }
        for (Mapping mapping : system.mappings(lowest, highest)) {
            long start = mapping.end();
            long end = mapping.start();
            for (Edit edit : edits) {
                if (edit.address() < mapping.end() && edit.address() + edit.old().length > mapping.start()) {
                    start = Math.min(start, Math.max(edit.address(), mapping.start()));
                    end = Math.max(end, Math.min(edit.address() + edit.old().length, mapping.end()));
                }
            }
            int writable = mapping.protection() | Mapping.READ_WRITE;
            if (start < end && writable != mapping.protection()) {
                if (!system.protect(start, end, writable)) {
                    throw new IllegalStateException(
                            "the system does not let 0x" + Long.toHexString(start) + " be changed");
                }
                opened.add(new Opened(start, end, mapping.protection()));
            }
        }
    }

    /** Writes some of an edit's bytes: in one step if they lie in one word. */
    void write(long address, byte[] bytes, int from, int to) {
        for (int tries = 1; from < to; ) {
            long word = address + from & -Long.BYTES;
            int end = (int) Math.min(to, word + Long.BYTES - address);
            try {
                long old = CheckedMemory.load(word, Long.BYTES);
                long changed = old;
                for (int i = from; i < end; i++) {
                    long shift = Byte.SIZE * (address + i - word);
                    changed = (changed & ~(0xffL << shift)) | Byte.toUnsignedLong(bytes[i]) << shift;
                }
                from = CheckedMemory.exchange(word, old, changed) ? end : from;
            } catch (BadAddressException e) {
                // Another tool is at work on the same page, and has just closed it.
                if (++tries > MOST_TRIES) {
                    throw new IllegalStateException(e.getMessage(), e);
                }
                open();
            }
        }
    }

    @Override
    public void close() {
        for (Opened pages : opened) {
            system.protect(pages.start(), pages.end(), pages.protection());
        }
    }
}
