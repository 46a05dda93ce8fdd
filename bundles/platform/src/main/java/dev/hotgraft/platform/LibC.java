package dev.hotgraft.platform;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.NativeFunction;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The few calls of the C library that Java has no way to make. */
final class LibC {

    static final long PAGE_BYTES = 4096;

    private static final long MAP_PRIVATE = 0x2;
    private static final long MAP_ANONYMOUS = 0x20;
    private static final long MAP_FIXED_NOREPLACE = 0x100000;
    private static final long RTLD_LAZY = 0x1;
    private static final long RTLD_DEEPBIND = 0x8;

    private static final NativeFunction MMAP = NativeFunction.ofC("mmap");
    private static final NativeFunction MPROTECT = NativeFunction.ofC("mprotect");

    private static final NativeFunction CLOCK_GETTIME = NativeFunction.ofC("clock_gettime");

    private LibC() {}

    /** Maps fresh pages exactly here, and returns false if anything is in the way. */
    static boolean mapAt(long address, long size, int protection) {
        return MMAP.call(address, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0)
                == address;
    }

    static boolean protect(long page, int protection) {
        return (int) MPROTECT.call(page, PAGE_BYTES, protection) == 0;
    }

    /** Loads a library whose own symbols come before the program's. A failure shows when it is loaded again. */
    static void openDeeply(Path library) {
        try (Arena arena = Arena.ofConfined()) {
            NativeFunction.ofC("dlopen")
                    .call(arena.allocateFrom(library.toString()).address(), RTLD_LAZY | RTLD_DEEPBIND);
        }
    }

    /** The processor time that a thread of this process has had, or 0 if it has ended. */
    static long cpuNanosOf(int thread) {
        // The kernel's encoding of a thread's scheduler clock, as in pthread_getcpuclockid.
        int clock = ~thread << 3 | 6;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment time = arena.allocate(JAVA_LONG, 2);
            CLOCK_GETTIME.call(clock, time.address());
            return TimeUnit.SECONDS.toNanos(time.getAtIndex(JAVA_LONG, 0)) + time.getAtIndex(JAVA_LONG, 1);
        }
    }
}
