package dev.hotgraft.lib.crossing;

import dev.hotgraft.spi.call.Scalar;
import java.lang.classfile.CodeBuilder;

/** Conversions between Java values and a register's 64 bits, and the bytecode that calls them. */
public final class Bits {

    private Bits() {}

    /** Turns the value on the operand stack into bits. */
    public static void emitFrom(CodeBuilder code, Scalar scalar) {
        switch (scalar) {
            case VOID -> code.lconst_0();
            case BOOLEAN, BYTE, SHORT, INT -> code.i2l();
            case LONG -> {}
            case FLOAT ->
                Emit.call(code, Float.class, "floatToRawIntBits", int.class, float.class)
                        .i2l();
            case DOUBLE -> Emit.call(code, Double.class, "doubleToRawLongBits", long.class, double.class);
        }
    }

    /** Turns the bits on the operand stack into a value. The game leaves anything in those above its width. */
    public static void emitTo(CodeBuilder code, Scalar scalar) {
        switch (scalar) {
            case VOID -> code.pop2();
            case BOOLEAN -> Emit.call(code, Bits.class, "toBoolean", boolean.class, long.class);
            case BYTE -> code.l2i().i2b();
            case SHORT -> code.l2i().i2s();
            case INT -> code.l2i();
            case LONG -> {}
            case FLOAT -> Emit.call(code.l2i(), Float.class, "intBitsToFloat", float.class, int.class);
            case DOUBLE -> Emit.call(code, Double.class, "longBitsToDouble", double.class, long.class);
        }
    }

    /** The new bits, or the old if the two agree within the mask. */
    public static long unlessSame(long bits, long old, long mask) {
        return ((bits ^ old) & mask) == 0 ? old : bits;
    }

    public static boolean toBoolean(long bits) {
        return (byte) bits != 0;
    }
}
