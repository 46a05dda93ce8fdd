package dev.hotgraft.spi.shell;

import java.util.Map;

/** A service that adds to the answer of {@code status}. */
public interface StatusSection {

    /** Adds entries whose values are numbers, booleans, text or lists. Called on any thread. */
    void report(Map<String, Object> status);
}
