package dev.hotgraft.api.memory;

/**
 * Views of the game's structs.
 *
 * <p>A view is a public interface whose methods carry {@link Offset}: {@code int health()} reads a field and
 * {@code void health(int value)} writes it. Fields are {@code boolean}, {@code byte}, {@code short}, {@code int},
 * {@code long}, {@code float}, {@code double} or a {@link Pointer}. Each call goes straight to memory, from any
 * thread, so a view is valid for as long as the game keeps the struct there.
 */
public interface Memory {

    /**
     * Returns a view of the struct at an address.
     *
     * @throws IllegalArgumentException if the address is null or the interface is not a view
     */
    <T> T view(@Pointer long address, Class<T> type);
}
