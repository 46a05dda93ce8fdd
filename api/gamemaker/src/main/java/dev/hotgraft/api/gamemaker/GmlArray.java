package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.Registration;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An array of the game's. Once it is closed or its frame is over, any use throws {@link IllegalStateException}. */
public non-sealed interface GmlArray extends GmlValue, Registration {
    int length();

    /** Throws {@link IndexOutOfBoundsException} outside the array. */
    GmlValue get(int index);

    /** Sets an element, or adds one if the index is the length. */
    void set(int index, @Nullable Object value);

    default void add(@Nullable Object value) {
        set(length(), value);
    }

    /** Its elements as they are now. */
    default List<GmlValue> toList() {
        return IntStream.range(0, length()).mapToObj(this::get).toList();
    }

    /** Keeps it from the game's collector until it is closed or the mod stops, also across {@code game_restart}. */
    GmlArray keep();
}
