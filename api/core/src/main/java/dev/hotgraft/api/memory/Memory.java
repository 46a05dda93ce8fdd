package dev.hotgraft.api.memory;

/**
 * The game's memory. May be used from any thread. A read or write at a bad address throws {@link BadAddressException}.
 *
 * <p>A view is a public interface whose methods carry {@link Offset}: {@code int health()} reads a field and
 * {@code void health(int value)} writes it. A field is a number, a {@code boolean}, a {@code String} or another view.
 * The last two lie within the struct, unless they are marked as a {@link Pointer}, which may be null. Each call goes
 * straight to memory, so a view is valid for as long as the game keeps the struct there.
 */
public interface Memory {

    /**
     * Returns a view of the struct at an address.
     *
     * @throws BadAddressException if the address is null
     * @throws IllegalArgumentException if the interface is not a view
     */
    <T> T view(@Pointer long address, Class<T> type);

    /** Where the struct of a view is. */
    @Pointer
    long addressOf(Object view);

    byte[] read(@Pointer long address, int size);

    /** Writes to memory that the game can write to. Code and constants take a patch. */
    void write(@Pointer long address, byte[] bytes);

    /** The pointer that is stored at an address. */
    @Pointer
    long pointerAt(@Pointer long address);

    /** The UTF-8 text from an address up to the first zero. */
    String textAt(@Pointer long address);

    /**
     * Memory that is never freed, so that the game may keep its address. It starts as zeros. Each run of this mod gets
     * the same for the same name, unless it asks for more than before, and then gets a larger copy.
     */
    @Pointer
    long lasting(String name, int size);

    /** The same for a C string. Equal texts share one. */
    @Pointer
    long lastingText(String text);
}
