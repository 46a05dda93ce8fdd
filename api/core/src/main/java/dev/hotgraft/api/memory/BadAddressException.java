package dev.hotgraft.api.memory;

/** The game has no memory at an address, or none that may be written. */
public final class BadAddressException extends RuntimeException {
    public BadAddressException(String message) {
        super(message);
    }
}
