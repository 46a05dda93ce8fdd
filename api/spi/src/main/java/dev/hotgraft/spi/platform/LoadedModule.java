package dev.hotgraft.spi.platform;

import java.nio.file.Path;

/**
 * The executable or a library, as mapped into the process.
 *
 * @param start the address of its first byte
 * @param end the address after the last byte that comes from the file
 */
public record LoadedModule(Path file, long start, long end) {

    public String name() {
        return String.valueOf(file.getFileName());
    }

    /** Whether this is its name, with or without the version numbers that follow {@code .so}. */
    public boolean isCalled(String name) {
        return name().equals(name) || (name.contains(".so") && name().startsWith(name + "."));
    }

    public boolean contains(long address) {
        return address >= start && address < end;
    }
}
