package dev.hotgraft.lib.binary;

import org.jspecify.annotations.Nullable;

/** A file's content does not hold together. The message completes "It cannot be read: ...". */
public final class MalformedBinaryException extends RuntimeException {
    MalformedBinaryException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
