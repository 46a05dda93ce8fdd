package dev.hotgraft.spi.call;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Collections;

/**
 * A C function whose parameters and result are integers or pointers, for the loader's own calls into the system's
 * libraries. Hooks do not see such a call, and nothing guards it.
 *
 * <p>Two shapes serve all functions, since spare arguments are ignored and each shape takes milliseconds to link. Cast
 * the result to its real width: the bits above that are undefined.
 */
public final class NativeFunction {

    private static final int FEW = 6;
    private static final int MANY = 13;
    private static final MethodHandle SHORT = link(FEW);

    private final MemorySegment address;

    private static final class Wide {
        static final MethodHandle SPREAD = link(MANY).asSpreader(long[].class, MANY);
    }

    public NativeFunction(long address) {
        this.address = MemorySegment.ofAddress(address);
    }

    /** A function of the C library. */
    public static NativeFunction ofC(String name) {
        return new NativeFunction(
                Linker.nativeLinker().defaultLookup().findOrThrow(name).address());
    }

    /** A function of one of the system's libraries, which stays loaded from now on. */
    public static NativeFunction of(String library, String name) {
        return new NativeFunction(SymbolLookup.libraryLookup(library, Arena.global())
                .findOrThrow(name)
                .address());
    }

    private static MethodHandle link(int words) {
        return Linker.nativeLinker()
                .downcallHandle(FunctionDescriptor.of(
                        JAVA_LONG, Collections.nCopies(words, JAVA_LONG).toArray(MemoryLayout[]::new)));
    }

    public long address() {
        return address.address();
    }

    public long call() {
        return call(0, 0, 0, 0, 0, 0);
    }

    public long call(long a) {
        return call(a, 0, 0, 0, 0, 0);
    }

    public long call(long a, long b) {
        return call(a, b, 0, 0, 0, 0);
    }

    public long call(long a, long b, long c) {
        return call(a, b, c, 0, 0, 0);
    }

    public long call(long a, long b, long c, long d) {
        return call(a, b, c, d, 0, 0);
    }

    public long call(long a, long b, long c, long d, long e) {
        return call(a, b, c, d, e, 0);
    }

    public long call(long a, long b, long c, long d, long e, long f) {
        try {
            return (long) SHORT.invokeExact(address, a, b, c, d, e, f);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** Takes up to 13 arguments, and allocates. */
    public long callWith(long... arguments) {
        try {
            return (long) Wide.SPREAD.invokeExact(address, Arrays.copyOf(arguments, MANY));
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return new IllegalStateException(thrown);
    }
}
