package dev.hotgraft.api.symbol;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.memory.Pointer;
import java.util.List;

/**
 * Finds the game's functions and variables. May be used from any thread.
 *
 * <p>A name is looked for in the game's executable first, and then in its libraries. All else is looked for in the
 * executable alone. {@link #in} changes both. A C++ name may be mangled, or as in the source: {@code Player::hurt}, or
 * {@code Player::hurt(int)} if it is overloaded.
 *
 * <p>A look-up that finds nothing throws {@link MissingSymbolException}. A mod that lets that pass while it starts is
 * not at fault: it waits, and is tried again when a library or a profile arrives. A look-up that finds several things
 * throws {@link AmbiguousSymbolException}.
 */
public interface Symbols {

    /**
     * Finds a function.
     *
     * @param signature a public interface with one method. Its parameters and result are numbers, {@code boolean}, a
     *     {@link Pointer}, {@code String} for a C string, a {@linkplain Memory view} for a pointer to a struct, or a
     *     public record for a struct that is passed by value
     */
    <T> GameFunction<T> function(String name, Class<T> signature);

    /** Describes a function whose address the mod has found for itself. */
    <T> GameFunction<T> functionAt(@Pointer long address, Class<T> signature);

    /** All functions whose names match, where {@code *} is any text and {@code ?} one character. There may be none. */
    List<GameFunction<Untyped>> functions(String glob);

    /** Finds a function that is taken from a library. A hook on it sees only the calls that are made from here. */
    <T> GameFunction<T> imported(String name, Class<T> signature);

    /** Finds a variable and returns a {@linkplain Memory view} of it. */
    <T> T data(String name, Class<T> view);

    /** Finds a function or a variable. */
    @Pointer
    long address(String name);

    /** The address of what is this far from the start of the file's image: its RVA. */
    @Pointer
    long address(long rva);

    /** A number from the {@code offsets} of the game's profile, such as a field's offset or a method's slot. */
    int offset(String name);

    /** Finds a C++ class by its run-time type information. A hook on a method sees all objects of just that class. */
    default Vtable vtable(String className) {
        return vtable(className, 0);
    }

    /** The same for the base class that begins at this offset in the object. */
    Vtable vtable(String className, int baseOffset);

    /** The vtable of one object. A hook on a method sees that object alone, changes no code, and ends with the object. */
    Vtable vtableOf(@Pointer long object);

    /**
     * Describes a search of the code, as the file has it, for a signature such as {@code "48 8B 05 ?? ?? ?? ?? C?"}.
     * A match stands for its first byte, or the one after a {@code ^}, or the target of an operand in brackets:
     * {@code "E8 [?? ?? ?? ??] 85 C0"}. All that a mod has described are searched for in one pass, when the first
     * result is needed.
     *
     * @throws IllegalArgumentException if the signature is malformed
     */
    Search matching(String signature);

    /** Describes a search for the functions that use a string which holds this text. */
    Search mentioning(String text);

    /** An address for people to read, such as {@code game+0x1a2b0 (update+0x10)}. */
    String describe(@Pointer long address);

    /** Returns look-ups that see only the executable or library with this file name, such as {@code libGL.so.1}. */
    Symbols in(String module);

    /**
     * Like {@link #in}, but functions are looked for only once the game has loaded that library. Until then a hook on
     * one waits, and the rest of the mod runs.
     */
    Symbols whenLoaded(String module);
}
