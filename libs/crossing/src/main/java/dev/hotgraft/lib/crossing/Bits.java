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

    /** The integer or boolean that some bits stand for. */
    public static long toLong(Scalar scalar, long bits) {
        int unused = Long.SIZE - Byte.SIZE * scalar.size();
        return scalar == Scalar.BOOLEAN ? (toBoolean(bits) ? 1 : 0) : bits << unused >> unused;
    }

    public static double toDouble(Scalar scalar, long bits) {
        return scalar == Scalar.FLOAT ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    /** The value that some bits stand for. */
    public static Object box(Scalar scalar, long bits) {
        return switch (scalar) {
            case VOID, LONG -> bits;
            case BOOLEAN -> toBoolean(bits);
            case BYTE -> (byte) bits;
            case SHORT -> (short) bits;
            case INT -> (int) bits;
            case FLOAT -> Float.intBitsToFloat((int) bits);
            case DOUBLE -> Double.longBitsToDouble(bits);
        };
    }

    /** The bits of a number or a boolean, converted as by a cast. */
    public static long unbox(Scalar scalar, Object value) {
        Number number = value instanceof Boolean truth ? Integer.valueOf(truth ? 1 : 0) : (Number) value;
        return switch (scalar) {
            case VOID -> 0;
            case BOOLEAN -> number.doubleValue() != 0 ? 1 : 0;
            // Not narrowed further, so that an unsigned one is widened as its callee expects.
            case BYTE, SHORT, INT -> number.intValue();
            case LONG -> number.longValue();
            case FLOAT -> Float.floatToRawIntBits(number.floatValue());
            case DOUBLE -> Double.doubleToRawLongBits(number.doubleValue());
        };
    }

    public static boolean toBoolean(long bits) {
        return (byte) bits != 0;
    }
}
