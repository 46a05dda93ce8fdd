package dev.hotgraft.spi.call;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Unchecked access to the process's memory. A bad address ends the process. */
public final class RawMemory {

    private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private RawMemory() {}

    public static byte getByte(long address) {
        return ALL.get(ValueLayout.JAVA_BYTE, address);
    }

    public static short getShort(long address) {
        return ALL.get(ValueLayout.JAVA_SHORT_UNALIGNED, address);
    }

    public static int getInt(long address) {
        return ALL.get(ValueLayout.JAVA_INT_UNALIGNED, address);
    }

    public static long getLong(long address) {
        return ALL.get(ValueLayout.JAVA_LONG_UNALIGNED, address);
    }

    public static void putByte(long address, byte value) {
        ALL.set(ValueLayout.JAVA_BYTE, address, value);
    }

    public static void putShort(long address, short value) {
        ALL.set(ValueLayout.JAVA_SHORT_UNALIGNED, address, value);
    }

    public static void putInt(long address, int value) {
        ALL.set(ValueLayout.JAVA_INT_UNALIGNED, address, value);
    }

    public static void putLong(long address, long value) {
        ALL.set(ValueLayout.JAVA_LONG_UNALIGNED, address, value);
    }

    /** The UTF-8 text up to the first zero. */
    public static String text(long address) {
        return ALL.getString(address);
    }

    /** Fills the start of an array. */
    public static void read(long address, byte[] into, int size) {
        MemorySegment.copy(ALL, ValueLayout.JAVA_BYTE, address, into, 0, size);
    }

    public static void copy(long from, long to, long size) {
        MemorySegment.copy(ALL, from, ALL, to, size);
    }

    public static MemorySegment slice(long address, long size) {
        return ALL.asSlice(address, size);
    }
}
