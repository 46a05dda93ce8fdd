package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.RawMemory;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The runner's value, as it lies in a slot of native memory. */
public final class RValue {
    public static final int BYTES = 16;

    public static final int REAL = 0;
    public static final int STRING = 1;
    public static final int ARRAY = 2;
    public static final int POINTER = 3;
    public static final int UNDEFINED = 5;
    public static final int OBJECT = 6;
    public static final int INT32 = 7;
    public static final int INT64 = 10;
    public static final int NULL = 12;
    public static final int BOOL = 13;
    public static final int HANDLE = 15;

    /** Tests a slot for a bool that is true, or a number above 0. */
    public static final LongPredicate IS_POSITIVE = slot -> kind(slot) == INT32
            ? (int) payload(slot) > 0
            : kind(slot) == INT64
                    ? payload(slot) > 0
                    : (kind(slot) == REAL || kind(slot) == BOOL) && isTrue(payload(slot));

    /** Also the kind of a variable that was never set. */
    private static final int KIND_MASK = 0xffffff;

    private static final int KIND_AT = 12;
    private static final int OBJECT_KIND_AT = 0x7c;
    private static final int INSTANCE = 1;
    private static final int METHOD = 3;

    /** An argument that is passed on as it is. Whoever has made it sees to it that its target lives. */
    public record Bits(int kind, long payload) {
        public static Bits at(long slot) {
            return new Bits(RValue.kind(slot), RValue.payload(slot));
        }
    }

    private RValue() {}

    public static int kind(long slot) {
        return RawMemory.getInt(slot + KIND_AT) & KIND_MASK;
    }

    public static long payload(long slot) {
        return RawMemory.getLong(slot);
    }

    /** Overwrites the slot, with no flags, and releases nothing. */
    public static void put(long slot, int kind, long payload) {
        RawMemory.putLong(slot, payload);
        RawMemory.putLong(slot + Long.BYTES, (long) kind << Integer.SIZE);
    }

    public static void putReal(long slot, double value) {
        put(slot, REAL, Double.doubleToRawLongBits(value));
    }

    public static void clear(long slot) {
        put(slot, UNDEFINED, 0);
    }

    /** Whether the collector owns what it points to. */
    public static boolean isCollected(long slot) {
        return (kind(slot) == ARRAY || kind(slot) == OBJECT) && payload(slot) != 0;
    }

    public static boolean isInstance(long object) {
        return CheckedMemory.load(object + OBJECT_KIND_AT, Integer.BYTES) == INSTANCE;
    }

    public static boolean isMethod(long object) {
        return CheckedMemory.load(object + OBJECT_KIND_AT, Integer.BYTES) == METHOD;
    }

    /** Some runners have a bool in the low half, and not as a real. */
    public static boolean isTrue(long payload) {
        return Double.longBitsToDouble(payload) > 0.5 || (int) payload != 0;
    }

    /** Hands a slot's reference to another, whose content is overwritten. */
    public static void move(long from, long to) {
        put(to, kind(from), payload(from));
        clear(from);
    }

    /** Reads a value as plain data. What the collector owns is opaque. */
    public static GmlValue read(long slot) {
        long bits = payload(slot);
        return switch (kind(slot)) {
            case REAL -> new GmlValue.Real(Double.longBitsToDouble(bits));
            case STRING -> new GmlValue.Text(bits == 0 ? "" : Strings.textOf(bits));
            case UNDEFINED, KIND_MASK -> GmlValue.UNDEFINED;
            case INT32 -> new GmlValue.Int32((int) bits);
            case INT64 -> new GmlValue.Int64(bits);
            case BOOL -> new GmlValue.Bool(isTrue(bits));
            case HANDLE -> new GmlValue.Handle((int) (bits >> Integer.SIZE), (int) bits);
            default -> new GmlValue.Opaque(kind(slot), bits);
        };
    }

    /** Writes plain data. A string in the slot then has a reference of its own. */
    static void write(long slot, @Nullable Object value, Strings strings) {
        switch (value) {
            case null -> clear(slot);
            case String text -> put(slot, STRING, strings.lend(text));
            case Long whole -> put(slot, INT64, whole);
            case Number number -> putReal(slot, number.doubleValue());
            case Boolean flag -> put(slot, BOOL, Double.doubleToRawLongBits(flag ? 1 : 0));
            case Bits(int kind, long payload) -> {
                put(slot, kind, payload);
                if (kind == STRING && payload != 0) {
                    Strings.addToCount(payload, 1);
                }
            }
            case GmlValue.Real(double real) -> putReal(slot, real);
            case GmlValue.Text(String text) -> write(slot, text, strings);
            case GmlValue.Bool(boolean flag) -> write(slot, flag, strings);
            case GmlValue.Int32(int whole) -> put(slot, INT32, Integer.toUnsignedLong(whole));
            case GmlValue.Int64(long whole) -> put(slot, INT64, whole);
            case GmlValue.Handle(int tag, int index) ->
                put(slot, HANDLE, (long) tag << Integer.SIZE | Integer.toUnsignedLong(index));
            case GmlValue.Undefined _ -> clear(slot);
            case GmlValue.Opaque(int kind, long bits) when kind == POINTER || kind == NULL -> put(slot, kind, bits);
            default ->
                throw new IllegalArgumentException("The game cannot take "
                        + (value instanceof GmlValue
                                ? value
                                : "a " + value.getClass().getTypeName())
                        + ". Give a number, a Boolean, a String, a List, a Map, or a value that it has returned");
        }
    }
}
