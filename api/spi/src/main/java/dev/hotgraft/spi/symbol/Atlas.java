package dev.hotgraft.spi.symbol;

import dev.hotgraft.api.symbol.Symbols;
import java.util.List;
import java.util.Optional;

/** Questions about addresses, which are answered from the game's files. Thread-safe. */
public interface Atlas {

    /** From one address up to another, which is not included. */
    record Span(long start, long end) {}

    /** All the code of one file. It is the same object for as long as that is loaded. */
    interface Code {
        List<Span> spans();
    }

    Optional<Span> functionAround(long address);

    /** The code of the file that a {@linkplain #functionAround function} is in. */
    Code codeAround(long function);

    /** See {@link Symbols#describe}. */
    String describe(long address);

    /** The addresses, in the same file, of what look like calls and long jumps into a span. Scans all its code. */
    List<Long> branchesInto(Span span);

    /** The most bytes from the start of a signature that also match anywhere else in the file of an address. */
    int longestMatchElsewhere(long address, String signature);

    /** Whether this is the entry of a function of the C library that the JVM cannot do without. */
    boolean isNeededByJava(long address);
}
