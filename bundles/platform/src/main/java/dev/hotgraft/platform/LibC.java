package dev.hotgraft.platform;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.concurrent.TimeUnit;

/** The few calls of the C library that Java has no way to make. */
final class LibC {

    static final long PAGE_BYTES = 4096;

    private static final long MAP_PRIVATE = 0x2;
    private static final long MAP_ANONYMOUS = 0x20;
    private static final long MAP_FIXED_NOREPLACE = 0x100000;

    // One shape serves all, since spare integer arguments are ignored and each shape takes milliseconds to link.
    private static final FunctionDescriptor SIX_WORDS =
            FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle MMAP = link("mmap");
    private static final MethodHandle MPROTECT = link("mprotect");

    private static final MethodHandle CLOCK_GETTIME = link("clock_gettime");

    private LibC() {}

    private static MethodHandle link(String name) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), SIX_WORDS);
    }

    /** Maps fresh pages exactly here, and returns false if anything is in the way. */
    static boolean mapAt(long address, long size, int protection) {
        return call(MMAP, address, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE) == address;
    }

    static boolean protect(long page, int protection) {
        return (int) call(MPROTECT, page, PAGE_BYTES, protection, 0) == 0;
    }

    /** The processor time that a thread of this process has had, or 0 if it has ended. */
    static long cpuNanosOf(int thread) {
        // The kernel's encoding of a thread's scheduler clock, as in pthread_getcpuclockid.
        int clock = ~thread << 3 | 6;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment time = arena.allocate(JAVA_LONG, 2);
            call(CLOCK_GETTIME, clock, time.address(), 0, 0);
            return TimeUnit.SECONDS.toNanos(time.getAtIndex(JAVA_LONG, 0)) + time.getAtIndex(JAVA_LONG, 1);
        }
    }

    private static long call(MethodHandle function, long first, long second, long third, long fourth) {
        try {
            return (long) function.invokeExact(first, second, third, fourth, -1L, 0L);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
