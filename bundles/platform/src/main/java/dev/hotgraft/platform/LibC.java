package dev.hotgraft.platform;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;

/** The C library's memory calls. */
final class LibC {

    static final long PAGE_BYTES = 4096;

    private static final long MAP_PRIVATE = 0x2;
    private static final long MAP_ANONYMOUS = 0x20;
    private static final long MAP_FIXED_NOREPLACE = 0x100000;

    // One shape serves both, since spare integer arguments are ignored and each shape takes milliseconds to link.
    private static final FunctionDescriptor SIX_WORDS =
            FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle MMAP = link("mmap");
    private static final MethodHandle MPROTECT = link("mprotect");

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

    private static long call(MethodHandle function, long address, long size, long protection, long flags) {
        try {
            return (long) function.invokeExact(address, size, protection, flags, -1L, 0L);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
