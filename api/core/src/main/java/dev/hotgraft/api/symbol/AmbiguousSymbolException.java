package dev.hotgraft.api.symbol;

/** A look-up has found several things, where a mod asked for one. */
public final class AmbiguousSymbolException extends RuntimeException {
    public AmbiguousSymbolException(String message) {
        super(message);
    }
}
