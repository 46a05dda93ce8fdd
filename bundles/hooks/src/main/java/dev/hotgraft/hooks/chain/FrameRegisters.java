package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.hook.Registers;
import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.memory.GameAccess;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * The registers that a stub has saved.
 *
 * @param call throws once the handler has returned
 */
record FrameRegisters(Supplier<Call> call, GameAccess memory, boolean writable) implements Registers {
    private static final int VECTORS = 16;

    private void write(int offset, long bits) {
        if (!writable) {
            throw new IllegalStateException(
                    "Registers can be set only in a hook from hooks.at. Set an argument instead");
        }
        call.get().pass(offset, bits, -1);
    }

    private static int offsetOf(General register) {
        return switch (register) {
            case RAX -> NativeLayout.CALL_RAX;
            case RCX -> NativeLayout.CALL_RCX;
            case RDX -> NativeLayout.CALL_RDX;
            case RBX -> NativeLayout.CALL_RBX;
            case RSP -> NativeLayout.CALL_RSP;
            case RBP -> NativeLayout.CALL_RSP + Long.BYTES;
            case RSI -> NativeLayout.CALL_RSI;
            case RDI -> NativeLayout.CALL_RDI;
            default -> NativeLayout.CALL_R8 + register.compareTo(General.R8) * Long.BYTES;
        };
    }

    @Override
    public long get(General register) {
        return call.get().word(offsetOf(register));
    }

    @Override
    public void set(General register, long value) {
        if (register == General.RSP) {
            throw new IllegalArgumentException("RSP cannot be set. Change what is on the stack through stack()");
        }
        write(offsetOf(register), value);
    }

    private long flags() {
        if (!writable) {
            throw new IllegalStateException("The flags mean nothing at a function's entry");
        }
        return call.get().word(NativeLayout.CALL_FLAGS);
    }

    private static long bitOf(Flag flag) {
        return switch (flag) {
            case CARRY -> 0x1;
            case PARITY -> 0x4;
            case ZERO -> 0x40;
            case SIGN -> 0x80;
            case OVERFLOW -> 0x800;
        };
    }

    @Override
    public boolean get(Flag flag) {
        return (flags() & bitOf(flag)) != 0;
    }

    @Override
    public void set(Flag flag, boolean value) {
        write(NativeLayout.CALL_FLAGS, value ? flags() | bitOf(flag) : flags() & ~bitOf(flag));
    }

    private static int laneAt(int xmm, int lane, int size) {
        return NativeLayout.CALL_XMM
                + Objects.checkIndex(xmm, VECTORS) * NativeLayout.XMM_BYTES
                + Objects.checkIndex(lane, NativeLayout.XMM_BYTES / size) * size;
    }

    @Override
    public float getFloat(int xmm, int lane) {
        return Float.intBitsToFloat((int) call.get().word(laneAt(xmm, lane, Float.BYTES)));
    }

    @Override
    public void setFloat(int xmm, int lane, float value) {
        int offset = laneAt(xmm, lane, Float.BYTES);
        write(
                offset,
                (call.get().word(offset) & ~Scalar.FLOAT.mask())
                        | Integer.toUnsignedLong(Float.floatToRawIntBits(value)));
    }

    @Override
    public double getDouble(int xmm, int lane) {
        return Double.longBitsToDouble(call.get().word(laneAt(xmm, lane, Double.BYTES)));
    }

    @Override
    public void setDouble(int xmm, int lane, double value) {
        write(laneAt(xmm, lane, Double.BYTES), Double.doubleToRawLongBits(value));
    }

    @Override
    public <V> V stack(Class<V> view) {
        return memory.view(get(General.RSP), view, (_, _) -> Objects.requireNonNull(call.get()));
    }

    @Override
    public void jumpTo(long address) {
        if (!CheckedMemory.tryRead(address, new byte[1])) {
            throw new BadAddressException("There is no instruction at 0x" + Long.toHexString(address));
        }
        write(NativeLayout.CALL_TARGET, address);
    }
}
