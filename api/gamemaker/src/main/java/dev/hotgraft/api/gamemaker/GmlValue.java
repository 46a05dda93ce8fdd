package dev.hotgraft.api.gamemaker;

/**
 * A value of GML. The records are plain Java data, which lasts and may go to any thread. A {@link GmlArray} or
 * {@link GmlStruct} is the game's own, and may be used until the end of the frame unless it is kept.
 *
 * <p>Wherever the game takes an {@code Object}, that is one of these, a {@link GmlResource}, a {@code Boolean}, a
 * {@code String}, a {@code Long} for an int64, any other number for a real, a {@code List} for a new array, a {@code Map}
 * for a new struct, or null for undefined.
 */
public sealed interface GmlValue
        permits GmlValue.Undefined,
                GmlValue.Real,
                GmlValue.Int32,
                GmlValue.Int64,
                GmlValue.Bool,
                GmlValue.Text,
                GmlValue.Handle,
                GmlValue.Opaque,
                GmlArray,
                GmlStruct,
                Instance {
    Undefined UNDEFINED = new Undefined();

    /** Also what a variable that was never set holds. */
    final class Undefined implements GmlValue {
        private Undefined() {}

        @Override
        public String toString() {
            return "undefined";
        }
    }

    /** Most numbers, whole ones included. */
    record Real(double value) implements GmlValue {
        @Override
        public String toString() {
            return value == (long) value && Math.abs(value) < 1e15
                    ? Long.toString((long) value)
                    : Double.toString(value);
        }
    }

    record Int32(int value) implements GmlValue {
        @Override
        public String toString() {
            return Integer.toString(value);
        }
    }

    record Int64(long value) implements GmlValue {
        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    record Bool(boolean value) implements GmlValue {
        @Override
        public String toString() {
            return Boolean.toString(value);
        }
    }

    record Text(String value) implements GmlValue {
        @Override
        public String toString() {
            return value;
        }
    }

    /** The ID of an instance, an asset, a buffer or the like, with its type. Older runners use a {@link Real}. */
    record Handle(int tag, int index) implements GmlValue {
        @Override
        public String toString() {
            return "ref " + index;
        }
    }

    /** Any other kind, such as a raw pointer. Only a pointer and null can be handed back. */
    record Opaque(int kind, long bits) implements GmlValue {}

    /** Whether {@link #asDouble} works. */
    default boolean isNumber() {
        return this instanceof Real
                || this instanceof Int32
                || this instanceof Int64
                || this instanceof Bool
                || this instanceof Handle;
    }

    /** Any number or bool, or a handle's index. All these conversions throw {@link IllegalStateException} for other kinds. */
    default double asDouble() {
        return switch (this) {
            case Real real -> real.value();
            case Int32 whole -> whole.value();
            case Int64 whole -> (double) whole.value();
            case Bool bool -> bool.value() ? 1 : 0;
            case Handle handle -> handle.index();
            default -> throw isNot("a number");
        };
    }

    default long asLong() {
        return this instanceof Int64 whole ? whole.value() : (long) asDouble();
    }

    default int asInt() {
        return (int) asLong();
    }

    /** As in GML, a number is true above 0.5. */
    default boolean asBoolean() {
        return asDouble() > 0.5;
    }

    default String asString() {
        return as(Text.class, "a string").value();
    }

    default GmlArray asArray() {
        return as(GmlArray.class, "an array");
    }

    default GmlStruct asStruct() {
        return as(GmlStruct.class, "a struct");
    }

    private <T> T as(Class<T> type, String name) {
        if (!type.isInstance(this)) {
            throw isNot(name);
        }
        return type.cast(this);
    }

    private IllegalStateException isNot(String wanted) {
        return new IllegalStateException(
                "The value is " + (this instanceof Text ? "\"" + this + "\"" : this) + ", and not " + wanted);
    }
}
