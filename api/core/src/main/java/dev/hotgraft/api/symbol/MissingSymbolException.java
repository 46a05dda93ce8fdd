package dev.hotgraft.api.symbol;

/** No loaded part of the game has a symbol that a mod asked for. */
public final class MissingSymbolException extends RuntimeException {

    public MissingSymbolException(String message) {
        super(message);
    }
}
