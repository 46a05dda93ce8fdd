package dev.hotgraft.api;

import java.io.UncheckedIOException;
import java.nio.file.Path;

/** A folder for a mod's own files, which outlasts its updates and its removal. */
public interface DataFolder {

    /**
     * Returns the folder, creating it if need be. May be called from any thread.
     *
     * @throws UncheckedIOException if it cannot be created
     */
    Path path();
}
