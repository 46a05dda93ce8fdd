package dev.hotgraft.platform.windows;

import static dev.hotgraft.platform.Mapping.EXECUTE;
import static dev.hotgraft.platform.Mapping.READ;
import static dev.hotgraft.platform.Mapping.READ_EXECUTE;
import static dev.hotgraft.platform.Mapping.READ_WRITE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.hotgraft.platform.Mapping;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;

/** The address space, by way of {@code VirtualQuery} and its kin. */
final class Pages {
    private static final long GRAIN = 64 << 10;
    private static final int COMMITTED = 0x1000;
    private static final int RESERVED = 0x2000;
    private static final int FREE = 0x10000;
    private static final int INFORMATION_BYTES = 48;

    // By the number of the bit in Windows' protection. Those that copy on a write come after their like.
    private static final List<Integer> PROTECTIONS =
            List.of(0, READ, READ_WRITE, READ_WRITE, EXECUTE, READ_EXECUTE, READ_WRITE | EXECUTE, READ_WRITE | EXECUTE);

    private record Run(long start, long end, int state, int protection) {}

    private Pages() {}

    private static List<Run> between(long from, long to) {
        List<Run> runs = new ArrayList<>();
        try (Arena arena = Arena.ofConfined()) {
            long information = arena.allocate(INFORMATION_BYTES, Long.BYTES).address();
            for (long at = from;
                    at < to && Kernel32.VIRTUAL_QUERY.call(at, information, INFORMATION_BYTES) != 0;
                    at = runs.getLast().end()) {
                long start = RawMemory.getLong(information);
                runs.add(new Run(
                        start,
                        start + RawMemory.getLong(information + 24),
                        RawMemory.getInt(information + 32),
                        RawMemory.getInt(information + 36)));
            }
        }
        return runs;
    }

    static List<Mapping> mappings(long from, long to) {
        return between(from, to).stream()
                .filter(run -> run.state() == COMMITTED)
                .map(run -> new Mapping(
                        run.start(),
                        run.end(),
                        PROTECTIONS.get(Integer.numberOfTrailingZeros(run.protection()) % Byte.SIZE)))
                .toList();
    }

    static List<Long> freePlaces(long from, long to, long size) {
        List<Long> starts = new ArrayList<>();
        for (Run run : between(Math.max(from, GRAIN), to)) {
            long lowest = (run.start() + GRAIN - 1) & -GRAIN;
            if (run.state() == FREE && lowest + size <= run.end()) {
                starts.add(lowest);
                starts.add((run.end() - size) & -GRAIN);
            }
        }
        return starts;
    }

    static boolean mapAt(long address, long size) {
        return Kernel32.VIRTUAL_ALLOC.call(address, size, COMMITTED | RESERVED, windowsProtection(READ_WRITE))
                == address;
    }

    static boolean protect(long start, long end, int protection) {
        try (Arena arena = Arena.ofConfined()) {
            return (int) Kernel32.VIRTUAL_PROTECT.call(
                            start,
                            end - start,
                            windowsProtection(protection),
                            arena.allocate(JAVA_INT).address())
                    != 0;
        }
    }

    private static int windowsProtection(int protection) {
        return 1 << PROTECTIONS.indexOf(protection);
    }
}
