package dev.hotgraft.hooks.stub;

import dev.hotgraft.spi.call.Scalar;

/** What a site does with a call before Java sees it, if that passes a filter. */
public sealed interface Rule {

    Filter filter();

    /** Counts it, and goes on to the next rule. */
    record Count(Filter filter, Counter counter) implements Rule {}

    /** Takes it into Java. */
    record Cross(Filter filter) implements Rule {}

    /** Returns from it. */
    record Return(Filter filter, Scalar type, long bits) implements Rule {}
}
