package dev.hotgraft.spi.symbol;

import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.MissingSymbolException;

/** What every {@link GameFunction} is to the loader. */
public interface PlacedFunction<T> extends GameFunction<T> {

    /**
     * Where it is now.
     *
     * @throws MissingSymbolException while its library is not loaded
     */
    Place place();

    /** Whether its library is. */
    boolean isLoaded();

    static <T> PlacedFunction<T> of(GameFunction<T> function) {
        if (function instanceof PlacedFunction<T> placed) {
            return placed;
        }
        throw new IllegalArgumentException("A GameFunction must come from Symbols");
    }
}
