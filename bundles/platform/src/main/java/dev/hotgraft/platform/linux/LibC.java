package dev.hotgraft.platform.linux;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.platform.Mapping;
import dev.hotgraft.spi.call.NativeFunction;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The few calls of the C library that Java has no way to make. */
final class LibC {

    private static final long MAP_PRIVATE = 0x2;
    private static final long MAP_ANONYMOUS = 0x20;
    private static final long MAP_FIXED_NOREPLACE = 0x100000;
    private static final long AT_ENTRY = 9;
    private static final long RTLD_LAZY = 0x1;
    private static final long RTLD_DEFAULT = 0;
    private static final long RTLD_NOLOAD = 0x4;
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

    /** Sets the protection of all pages that the range touches. */
    static boolean protect(long start, long end, int protection) {
        long page = start & -Mapping.PAGE_BYTES;
        return (int) MPROTECT.call(page, end - page, protection) == 0;
    }

    /** Looks a name up in a loaded library and those that it needs, or everywhere if that is null. Returns 0 if in vain. */
    static long lookUp(@Nullable Path library, String name, String version) {
        try (Arena arena = Arena.ofConfined()) {
            long symbol = arena.allocateFrom(name).address();
            long wanted = version.isEmpty() ? 0 : arena.allocateFrom(version).address();
            if (library == null) {
                return lookUp(RTLD_DEFAULT, symbol, wanted);
            }
            long handle = NativeFunction.ofC("dlopen")
                    .call(arena.allocateFrom(library.toString()).address(), RTLD_LAZY | RTLD_NOLOAD);
            if (handle == 0) {
                return 0;
            }
            long found = lookUp(handle, symbol, wanted);
            NativeFunction.ofC("dlclose").call(handle);
            return found;
        }
    }

    /** Asking for a version passes over a preloaded library that has none, which the linker itself would take. */
    private static long lookUp(long scope, long name, long version) {
        long newest = NativeFunction.ofC("dlsym").call(scope, name);
        long exact = version == 0 ? 0 : NativeFunction.ofC("dlvsym").call(scope, name, version);
        return exact != 0 && (newest == 0 || baseOf(exact) == baseOf(newest)) ? exact : newest;
    }

    static long executableStart() {
        return baseOf(NativeFunction.ofC("getauxval").call(AT_ENTRY));
    }

    private static long baseOf(long address) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = arena.allocate(JAVA_LONG, 4);
            NativeFunction.ofC("dladdr").call(address, info.address());
            return info.getAtIndex(JAVA_LONG, 1);
        }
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
