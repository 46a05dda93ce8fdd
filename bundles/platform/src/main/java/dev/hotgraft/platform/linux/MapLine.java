package dev.hotgraft.platform.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.platform.Mapping;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of {@code /proc/self/maps}.
 *
 * @param permissions such as {@code r-xp}
 * @param file empty for anonymous memory
 */
record MapLine(long start, long end, String permissions, long fileOffset, String file, boolean deleted) {
    private static final String DELETED = " (deleted)";

    /** The process's mappings, from the lowest address up. */
    static List<MapLine> all() {
        return between(0, Long.MAX_VALUE);
    }

    /** Those that have an address in this range. The kernel writes the list as it is read, so this stops early. */
    static List<MapLine> between(long from, long to) {
        try (BufferedReader lines = new BufferedReader(new FileReader("/proc/self/maps", UTF_8))) {
            List<MapLine> found = new ArrayList<>();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                int dash = line.indexOf('-');
                if (Long.compareUnsigned(Long.parseUnsignedLong(line, 0, dash, 16), to) >= 0) {
                    break;
                }
                if (Long.parseUnsignedLong(line, dash + 1, line.indexOf(' '), 16) > from) {
                    found.add(parse(line));
                }
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static MapLine parse(String line) {
        String[] fields = line.split(" ", 6);
        int dash = fields[0].indexOf('-');
        String file = fields.length > 5 ? fields[5].stripLeading() : "";
        boolean deleted = file.endsWith(DELETED);
        return new MapLine(
                Long.parseUnsignedLong(fields[0], 0, dash, 16),
                Long.parseUnsignedLong(fields[0], dash + 1, fields[0].length(), 16),
                fields[1],
                Long.parseUnsignedLong(fields[2], 16),
                deleted ? file.substring(0, file.length() - DELETED.length()) : file,
                deleted);
    }

    Mapping asMapping() {
        return new Mapping(start, end, protection());
    }

    boolean isPrivateFile() {
        return permissions.endsWith("p") && file.startsWith("/");
    }

    private int protection() {
        return (permissions.charAt(0) == 'r' ? Mapping.READ : 0)
                | (permissions.charAt(1) == 'w' ? Mapping.WRITE : 0)
                | (permissions.charAt(2) == 'x' ? Mapping.EXECUTE : 0);
    }
}
