package dev.hotgraft.api;

import java.util.function.Supplier;

/** Carries a mod's state over a reload, to the next version or back to the old one if that fails to start. */
public interface Handover {

    /**
     * Returns the state that the previous run of this mod left, and says how to take this run's.
     *
     * <p>The record may hold what a settings record may. Components are matched by name, so versions need not agree:
     * one that is new or has changed its type gets its value from {@code initial}. State is kept in memory, and
     * dropped when the mod faults or is switched off or removed.
     *
     * @param initial the state of a first run
     * @param current called on the game thread just before the mod stops
     * @throws IllegalArgumentException if the record has a component that cannot be carried over
     * @throws IllegalStateException if this run of the mod has called this method before
     */
    <S extends Record> S resume(S initial, Supplier<S> current);
}
