package dev.hotgraft.lib.binary;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The demangler of GCC's C++ library, which Hotgraft brings along on Windows. It is loaded when first needed. */
final class CxxRuntime {
    private static final Linker LINKER = Linker.nativeLinker();
    private static final boolean ON_WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final @Nullable MethodHandle DEMANGLE = link();
    private static final MethodHandle FREE = LINKER.downcallHandle(
            (ON_WINDOWS ? SymbolLookup.libraryLookup("msvcrt.dll", Arena.global()) : LINKER.defaultLookup())
                    .findOrThrow("free"),
            FunctionDescriptor.ofVoid(JAVA_LONG));

    private CxxRuntime() {}

    private static @Nullable MethodHandle link() {
        try {
            SymbolLookup library = ON_WINDOWS
                    ? SymbolLookup.libraryLookup(
                            Path.of(System.getProperty("hotgraft.install"), "lib/demangle.dll"), Arena.global())
                    : SymbolLookup.libraryLookup("libstdc++.so.6", Arena.global());
            return LINKER.downcallHandle(
                    library.findOrThrow("__cxa_demangle"),
                    FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));
        } catch (IllegalArgumentException _) {
            return null;
        }
    }

    static Optional<String> demangle(String name) {
        try (Arena arena = Arena.ofConfined()) {
            long text = DEMANGLE == null
                    ? 0
                    : (long) DEMANGLE.invokeExact(arena.allocateFrom(name).address(), 0L, 0L, 0L);
            if (text == 0) {
                return Optional.empty();
            }
            String readable =
                    MemorySegment.ofAddress(text).reinterpret(Long.MAX_VALUE).getString(0);
            FREE.invokeExact(text);
            return Optional.of(readable);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
