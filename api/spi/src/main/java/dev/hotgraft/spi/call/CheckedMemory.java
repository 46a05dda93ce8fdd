package dev.hotgraft.spi.call;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.memory.BadAddressException;
import java.io.ByteArrayOutputStream;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;

/** Access to the process's memory that survives a bad address. It goes through {@code checked.S}. */
public final class CheckedMemory {

    private static final long FAULT = 0x7badadd27badadd2L;
    private static final int PAGE_BYTES = 4096;
    private static final int FIRST_PIECE = 128;
    private static final int LONGEST_TEXT = 64 << 20;

    private static final class Linked {
        static final MethodHandle CALL = Linker.nativeLinker()
                .downcallHandle(
                        FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, ValueLayout.ADDRESS),
                        Linker.Option.critical(true));
        static final MemorySegment LOAD =
                MemorySegment.ofAddress(ShimRoutines.get().load());
        static final MemorySegment STORE =
                MemorySegment.ofAddress(ShimRoutines.get().store());
        static final MemorySegment EXCHANGE =
                MemorySegment.ofAddress(ShimRoutines.get().exchange());
        static final MemorySegment READ =
                MemorySegment.ofAddress(ShimRoutines.get().read());
        static final MemorySegment WRITE =
                MemorySegment.ofAddress(ShimRoutines.get().write());
    }

    private CheckedMemory() {}

    private static long call(MemorySegment routine, long address, long size, long value, MemorySegment buffer) {
        try {
            return (long) Linked.CALL.invokeExact(routine, address, size, value, buffer);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    /** Loads 1, 2, 4 or 8 bytes, with zeros above them. */
    public static long load(long address, int size) {
        long bits = call(Linked.LOAD, address, size, 0, MemorySegment.NULL);
        if (bits == FAULT) {
            // Which memory may also really hold.
            read(address, size);
        }
        return bits;
    }

    public static long pointerAt(long address) {
        return load(address, Long.BYTES);
    }

    public static void store(long address, int size, long bits) {
        if (call(Linked.STORE, address, size, bits, MemorySegment.NULL) == FAULT) {
            throw unwritable(address);
        }
    }

    /** Replaces a word in one step, if it is as expected, and returns whether it was. */
    public static boolean exchange(long address, long expected, long replacement) {
        long outcome = call(Linked.EXCHANGE, address, expected, replacement, MemorySegment.NULL);
        if (outcome == FAULT) {
            throw unwritable(address);
        }
        return outcome != 0;
    }

    /** Fills the array, and returns whether it could. */
    public static boolean tryRead(long address, byte[] into) {
        return call(Linked.READ, address, into.length, 0, MemorySegment.ofArray(into)) != FAULT;
    }

    public static byte[] read(long address, int size) {
        byte[] bytes = new byte[size];
        if (!tryRead(address, bytes)) {
            throw new BadAddressException("The game has no memory to read at 0x" + Long.toHexString(address));
        }
        return bytes;
    }

    public static void write(long address, byte[] bytes) {
        if (call(Linked.WRITE, address, bytes.length, 0, MemorySegment.ofArray(bytes)) == FAULT) {
            throw unwritable(address);
        }
    }

    /** The UTF-8 text up to the first zero. */
    public static String text(long address) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (long at = address; text.size() < LONGEST_TEXT; at = address + text.size()) {
            // The text may end just before a page that is not there.
            byte[] piece = read(at, (int) Math.min(FIRST_PIECE + text.size(), PAGE_BYTES - (at & PAGE_BYTES - 1)));
            int length = 0;
            while (length < piece.length && piece[length] != 0) {
                length++;
            }
            text.write(piece, 0, length);
            if (length < piece.length) {
                return text.toString(UTF_8);
            }
        }
        throw new BadAddressException("What is at 0x" + Long.toHexString(address) + " is not text: it has no end");
    }

    private static BadAddressException unwritable(long address) {
        return new BadAddressException("The game has no memory to write to at 0x" + Long.toHexString(address));
    }
}
