package dev.hotgraft.platform.windows;

import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.platform.Stretch;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** Writes Windows' {@code UNWIND_INFO} records. */
final class UnwindInfo {
    private static final int VERSION = 1;
    private static final int CHAINED = 4 << 3;
    private static final int LONGEST_CHAIN = 32;

    private static final int ALLOCATE_LARGE = 1;
    private static final int SET_FRAME = 3;
    private static final int SAVE = 4;
    private static final int SAVE_FAR = 5;
    private static final int EPILOGUE = 6;
    private static final int SAVE_VECTOR = 8;
    private static final int SAVE_VECTOR_FAR = 9;

    private static final int RBX = 3;
    private static final List<Integer> KEPT = List.of(RBX, 5, 6, 7, 12, 13, 14, 15);
    private static final int FIRST_KEPT_VECTOR = 6;
    private static final int VECTORS = 16;

    // Each is what one instruction of a prologue did, the latest first.
    private final ByteArrayOutputStream codes = new ByteArrayOutputStream();
    private int prologueBytes;
    private int frameRegister;

    private UnwindInfo() {}

    static byte[] ofDepth(int bytes) {
        UnwindInfo info = new UnwindInfo();
        info.allocate(bytes);
        return info.finish();
    }

    /** It leads to the hooked function's caller, past the site. */
    static byte[] ofSavedCall() {
        UnwindInfo info = new UnwindInfo();
        info.frameRegister = RBX;
        info.put(0, SET_FRAME);
        for (int register : KEPT) {
            info.put(0, SAVE | register << 4);
            info.putOperand(NativeLayout.CALL_RAX / Long.BYTES + register);
        }
        for (int vector = FIRST_KEPT_VECTOR; vector < VECTORS; vector++) {
            info.put(0, SAVE_VECTOR | vector << 4);
            info.putOperand(NativeLayout.CALL_XMM / NativeLayout.XMM_BYTES + vector);
        }
        info.allocate(NativeLayout.CALL_RETURN_ADDRESS);
        return info.finish();
    }

    /**
     * Takes the function's own record, as far as its prologue has run by the end of the moved instructions.
     *
     * @param entry the address of its {@code RUNTIME_FUNCTION}, whose offsets are from {@code image}
     */
    static byte[] ofMoved(Stretch.Moved moved, int copyLength, long image, long entry) {
        UnwindInfo info = new UnwindInfo();
        long first = moved.address() - image - RawMemory.getInt(entry);
        for (int links = 0; links < LONGEST_CHAIN; links++) {
            long record = image + RawMemory.getInt(entry + 8);
            long end = record + 4 + 2L * Byte.toUnsignedInt(RawMemory.getByte(record + 2));
            for (long code = record + 4; code < end; code += 2L * slotsOf(RawMemory.getByte(code + 1))) {
                // A prologue further up the chain has run in full.
                long after = links == 0 ? Byte.toUnsignedInt(RawMemory.getByte(code)) - first : 0;
                if (after <= moved.length() && (RawMemory.getByte(code + 1) & 0xf) != EPILOGUE) {
                    info.copy(code, offsetInCopy(moved, (int) after, copyLength), RawMemory.getByte(record + 3));
                }
            }
            if ((RawMemory.getByte(record) & CHAINED) == 0) {
                break;
            }
            entry = (end + 2) & -4;
        }
        return info.finish();
    }

    /** The copy ends with a jump of five bytes back to the function. */
    private static int offsetInCopy(Stretch.Moved moved, int offset, int copyLength) {
        if (offset <= 0) {
            return 0;
        }
        return offset < moved.starts().length && moved.starts()[offset] != 0
                ? moved.starts()[offset]
                : Math.max(1, copyLength - moved.starts().length);
    }

    private static int slotsOf(byte operation) {
        return switch (operation & 0xf) {
            case ALLOCATE_LARGE -> operation == ALLOCATE_LARGE ? 2 : 3;
            case SAVE, SAVE_VECTOR -> 2;
            case SAVE_FAR, SAVE_VECTOR_FAR -> 3;
            default -> 1;
        };
    }

    private void copy(long code, int after, byte frameOfRecord) {
        byte operation = RawMemory.getByte(code + 1);
        put(after, operation);
        for (int slot = 1; slot < slotsOf(operation); slot++) {
            putOperand(RawMemory.getShort(code + 2L * slot));
        }
        if ((operation & 0xf) == SET_FRAME) {
            frameRegister = frameOfRecord;
        }
    }

    private void allocate(int bytes) {
        if (bytes != 0) {
            put(0, ALLOCATE_LARGE);
            putOperand(bytes / Long.BYTES);
        }
    }

    private void put(int after, int operation) {
        codes.write(after);
        codes.write(operation);
        prologueBytes = Math.max(prologueBytes, after);
    }

    private void putOperand(int operand) {
        codes.write(operand);
        codes.write(operand >> Byte.SIZE);
    }

    private byte[] finish() {
        return ByteBuffer.allocate(4 + ((codes.size() + 2) & -4))
                .put(new byte[] {VERSION, (byte) prologueBytes, (byte) (codes.size() / 2), (byte) frameRegister})
                .put(codes.toByteArray())
                .array();
    }
}
