package dev.hotgraft.api.symbol;

/** No loaded part of the game has what a mod looked for. */
public final class MissingSymbolException extends RuntimeException {

    public MissingSymbolException(String message) {
        super(message);
    }
}
