package dev.hotgraft.spi.symbol;

import java.util.List;
import java.util.function.LongSupplier;

/** Where the calls of a function can be diverted. */
public sealed interface Place {

    /**
     * Its first instructions.
     *
     * @param size of the whole function, or 0 if that is not known
     * @param isInside whether it is known to be a part of some function, and not the start of one
     */
    record Entry(long address, int size, boolean isInside) implements Place {}

    /**
     * The pointers through which it is called: an import's, or the one in a class's vtable.
     *
     * @param target what they lead to now, or will once the dynamic linker has filled them in
     */
    record Pointers(List<Long> slots, LongSupplier target) implements Place {}

    /**
     * A slot of one object's vtable.
     *
     * @param length of that table, in slots
     */
    record Method(long object, int slot, int length) implements Place {}
}
