package dev.hotgraft.lib.records;

import org.jspecify.annotations.Nullable;

/**
 * A component of a record, or of a record within it.
 *
 * @param key the names that lead to it, joined by dots
 * @param help empty if the author gave none
 * @param type null for a group, whose own components are fields too
 */
public record Field(
        String key, String label, String help, @Nullable ValueType type) {}
