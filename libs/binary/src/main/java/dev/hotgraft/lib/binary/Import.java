package dev.hotgraft.lib.binary;

import java.util.List;

/**
 * A name that a file takes from another.
 *
 * @param version the ELF symbol version, or empty; in a PE file the DLL
 * @param slots the offsets of the pointers through which the file's code reaches it
 */
public record Import(String name, String version, List<Long> slots) {}
