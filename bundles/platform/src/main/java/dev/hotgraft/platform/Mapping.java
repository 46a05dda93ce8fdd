package dev.hotgraft.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of {@code /proc/self/maps}.
 *
 * @param permissions such as {@code r-xp}
 * @param file empty for anonymous memory
 */
record Mapping(long start, long end, String permissions, long fileOffset, String file) {

    private static final int PROT_READ = 1;
    private static final int PROT_WRITE = 2;
    private static final int PROT_EXEC = 4;

    static final int READ_EXECUTE = PROT_READ | PROT_EXEC;

    /** The process's mappings, from the lowest address up. */
    static List<Mapping> all() {
        try (InputStream in = new FileInputStream("/proc/self/maps")) {
            List<Mapping> all = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n", 0)) {
                all.add(parse(line));
            }
            return all;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Mapping parse(String line) {
        String[] fields = line.split(" ", 6);
        int dash = fields[0].indexOf('-');
        return new Mapping(
                Long.parseUnsignedLong(fields[0], 0, dash, 16),
                Long.parseUnsignedLong(fields[0], dash + 1, fields[0].length(), 16),
                fields[1],
                Long.parseUnsignedLong(fields[2], 16),
                fields.length > 5 ? fields[5].stripLeading() : "");
    }

    boolean contains(long address) {
        return address >= start && address < end;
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

    static int writable(int protection) {
        return protection | PROT_WRITE;
    }
}
