package dev.hotgraft.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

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
record Mapping(long start, long end, String permissions, long fileOffset, String file, boolean deleted) {
    private static final String DELETED = " (deleted)";

    private static final int PROT_READ = 1;
    private static final int PROT_WRITE = 2;
    private static final int PROT_EXEC = 4;

    static final int READ_WRITE = PROT_READ | PROT_WRITE;
    static final int READ_EXECUTE = PROT_READ | PROT_EXEC;

    /** The process's mappings, from the lowest address up. */
    static List<Mapping> all() {
        return between(0, Long.MAX_VALUE);
    }

    /** Those that have an address in this range. The kernel writes the list as it is read, so this stops early. */
    static List<Mapping> between(long from, long to) {
        try (BufferedReader lines = new BufferedReader(new FileReader("/proc/self/maps", UTF_8))) {
            List<Mapping> found = new ArrayList<>();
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

    private static Mapping parse(String line) {
        String[] fields = line.split(" ", 6);
        int dash = fields[0].indexOf('-');
        String file = fields.length > 5 ? fields[5].stripLeading() : "";
        boolean deleted = file.endsWith(DELETED);
        return new Mapping(
                Long.parseUnsignedLong(fields[0], 0, dash, 16),
                Long.parseUnsignedLong(fields[0], dash + 1, fields[0].length(), 16),
                fields[1],
                Long.parseUnsignedLong(fields[2], 16),
                deleted ? file.substring(0, file.length() - DELETED.length()) : file,
                deleted);
    }

    boolean isCode() {
        return (protection() & READ_EXECUTE) == READ_EXECUTE;
    }

    boolean isPrivateFile() {
        return permissions.endsWith("p") && file.startsWith("/");
    }

    int protection() {
        return (permissions.charAt(0) == 'r' ? PROT_READ : 0)
                | (permissions.charAt(1) == 'w' ? PROT_WRITE : 0)
                | (permissions.charAt(2) == 'x' ? PROT_EXEC : 0);
    }
}
