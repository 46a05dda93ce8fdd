package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.PresentRenderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.UUID;
import java.util.stream.LongStream;

/** Calls of COM objects, by the slots of their methods. */
final class Com {
    private static final int QUERY_INTERFACE = 0;
    private static final int RELEASE = 2;

    private Com() {}

    static NativeFunction method(long object, int slot) {
        return new NativeFunction(RawMemory.getLong(RawMemory.getLong(object) + (long) slot * Long.BYTES));
    }

    static long call(long object, int slot, long a) {
        return method(object, slot).call(object, a);
    }

    static long call(long object, int slot, long a, long b) {
        return method(object, slot).call(object, a, b);
    }

    static long call(long object, int slot, long a, long b, long c) {
        return method(object, slot).call(object, a, b, c);
    }

    /** Calls a method whose last parameter is where it puts a new object, and returns that. {@code what} names it in an error. */
    static long create(String what, long object, int slot, long... arguments) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment made = arena.allocate(JAVA_LONG);
            long[] all = LongStream.concat(
                            LongStream.of(object),
                            LongStream.concat(LongStream.of(arguments), LongStream.of(made.address())))
                    .toArray();
            check(what, method(object, slot).callWith(all));
            return made.get(JAVA_LONG, 0);
        }
    }

    static long query(String what, long object, long id) {
        return create(what, object, QUERY_INTERFACE, id);
    }

    static boolean failed(long result) {
        return (int) result < 0;
    }

    static void check(String what, long result) {
        if (failed(result)) {
            throw new PresentRenderer.Unfit(
                    "Direct3D refuses " + what + " (error 0x" + Integer.toHexString((int) result) + ")");
        }
    }

    /** The object may be 0. */
    static void release(long object) {
        if (object != 0) {
            method(object, RELEASE).call(object);
        }
    }

    /** The address of an interface's ID, which lasts as long as the process. */
    static long id(String text) {
        long high = UUID.fromString(text).getMostSignificantBits();
        ByteBuffer bytes = ByteBuffer.allocate(2 * Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt((int) (high >> Integer.SIZE))
                .putShort((short) (high >> Short.SIZE))
                .putShort((short) high)
                .order(ByteOrder.BIG_ENDIAN)
                .putLong(UUID.fromString(text).getLeastSignificantBits());
        return Arena.global().allocateFrom(ValueLayout.JAVA_BYTE, bytes.array()).address();
    }

    /** A description whose fields all have 32 bits. */
    static long fields(Arena arena, int... values) {
        return arena.allocateFrom(JAVA_INT, values).address();
    }
}
