package dev.hotgraft.api.symbol;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.memory.Pointer;

/**
 * Finds functions and variables by name: in the game's executable first, then in its libraries. May be used from any
 * thread.
 *
 * <p>Each look-up throws {@link MissingSymbolException} if there is no such name. A mod that lets that pass while it
 * starts is not at fault: it waits, and is tried again when the game loads a library.
 */
public interface Symbols {

    /**
     * Finds a function.
     *
     * @param signature a public interface with one method, whose parameters and result are {@code boolean},
     *     {@code byte}, {@code short}, {@code int}, {@code long}, {@code float}, {@code double} or a {@link Pointer}
     */
    <T> GameFunction<T> function(String name, Class<T> signature);

    /** Describes a function whose address the mod has found for itself. */
    <T> GameFunction<T> functionAt(@Pointer long address, Class<T> signature);

    /** Finds a variable and returns a {@linkplain Memory view} of it. */
    <T> T data(String name, Class<T> view);

    /** Finds a function or a variable. */
    @Pointer
    long address(String name);

    /** Returns look-ups that see only the executable or library with this file name, such as {@code libGL.so.1}. */
    Symbols in(String module);
}
