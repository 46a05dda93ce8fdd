package dev.hotgraft.api.hook;

/** A function cannot be hooked. The message says which, and why. */
public final class HookException extends RuntimeException {

    public HookException(String message) {
        super(message);
    }
}
