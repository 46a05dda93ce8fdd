package dev.hotgraft.gamemaker.find;

/**
 * A row of the builtin registry.
 *
 * @param arguments -1 for any number
 */
public record Routine(String name, long address, int arguments) {}
