package dev.hotgraft.api.hook;

/** A hook or a patch cannot be placed. The message says which, and why. */
public final class HookException extends RuntimeException {
    public HookException(String message) {
        super(message);
    }
}
