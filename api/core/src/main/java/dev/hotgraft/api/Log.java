package dev.hotgraft.api;

/** A mod's own voice in {@code logs/latest.log}. May be used from any thread. Messages are never formats. */
public interface Log {

    void info(String message);

    void warn(String message);

    void error(String message);

    /** Writes the message with the stack trace of its cause. */
    void error(String message, Throwable cause);
}
