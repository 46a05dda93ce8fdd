package dev.hotgraft.api.symbol;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.memory.Pointer;
import java.util.List;

/** A search of the game's code. It runs when a result is first needed. Matches with the same result count as one. */
public interface Search {

    /** A search that falls back on another if this one finds nothing, or several things. */
    Search or(Search alternative);

    /**
     * The one result.
     *
     * @throws MissingSymbolException if there is none
     * @throws AmbiguousSymbolException if there are several
     */
    @Pointer
    long address();

    /** The function at the one result. */
    <T> GameFunction<T> function(Class<T> signature);

    /** A {@linkplain Memory view} of the one result. */
    <T> T data(Class<T> view);

    /** All results, from the lowest address up: those of the first alternative that has any. */
    List<Long> all();
}
