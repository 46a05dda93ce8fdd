package dev.hotgraft.api.hook;

import dev.hotgraft.api.memory.Memory;
import org.jspecify.annotations.Nullable;

/** An argument or a result. Numbers are converted to and from the type that the signature gives it. */
public interface CallValue {

    long asLong();

    default int asInt() {
        return (int) asLong();
    }

    default boolean asBoolean() {
        return asLong() != 0;
    }

    double asDouble();

    /**
     * What it points to, as a {@code String} or a {@linkplain Memory view}, or the record that the signature names.
     *
     * @return null for a null pointer
     */
    <V> @Nullable V as(Class<V> type);

    void set(long value);

    default void set(boolean value) {
        set(value ? 1 : 0);
    }

    void set(double value);

    /** Sets it to a {@code String}, a view, the record that the signature names, or a null pointer. */
    void set(@Nullable Object value);
}
