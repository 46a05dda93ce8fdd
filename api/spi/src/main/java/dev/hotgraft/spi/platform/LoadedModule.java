package dev.hotgraft.spi.platform;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The executable or a library, as mapped into the process.
 *
 * @param start the address of its first byte
 * @param end the address after the last byte that comes from the file
 */
public record LoadedModule(Path file, long start, long end) {

    // Written out, since the generated ones take milliseconds to link and are used for each look-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LoadedModule module
                && start == module.start
                && end == module.end
                && file.equals(module.file);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(start);
    }

    public String name() {
        return String.valueOf(file.getFileName());
    }

    /** Whether this is its name: in any case on Windows, and with or without the numbers that follow {@code .so}. */
    public boolean isCalled(String name) {
        if (Os.CURRENT == Os.WINDOWS) {
            return name().equalsIgnoreCase(name);
        }
        return name().equals(name) || (name.contains(".so") && name().startsWith(name + "."));
    }

    public boolean contains(long address) {
        return address >= start && address < end;
    }
}
