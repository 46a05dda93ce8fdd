package dev.hotgraft.gamemaker.interop;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The generated files, and a stamp for each type of what it was made from. It spares each visit to the disk that it can. */
final class SourceFolder {
    /** Raise it whenever the same game would give other text. */
    private static final String FORMAT = "1";

    private static final String STAMPS = "stamps.txt";

    private final File folder;
    private final Set<String> present;
    private final Set<String> stamps = new TreeSet<>();
    private int written;

    SourceFolder(Path path) throws IOException {
        folder = path.toFile();
        String[] files = folder.list();
        present = new HashSet<>(files == null ? List.of() : List.of(files));
        if (files == null) {
            Files.createDirectories(path);
        } else if (present.contains(STAMPS)) {
            stamps.addAll(Files.readAllLines(path.resolve(STAMPS), StandardCharsets.ISO_8859_1));
        }
    }

    private static String stampOf(String type, int hash, int parts) {
        return String.join(" ", type, FORMAT, Integer.toHexString(hash), Integer.toString(parts));
    }

    /** The first part is the type itself. */
    static String nameOf(String type, int part) {
        return part == 0 ? type : type.concat(Integer.toString(part));
    }

    private static String fileOf(String type, int part) {
        return nameOf(type, part).concat(".java");
    }

    /** Whether all its parts are there, and were made from what has this hash. */
    boolean isCurrent(String type, int hash) {
        int parts = 0;
        while (present.contains(fileOf(type, parts))) {
            parts++;
        }
        return stamps.contains(stampOf(type, hash, parts));
    }

    Source open(String type, int part) throws IOException {
        // Should the game end before the stamps are back, all is written again.
        delete(STAMPS);
        return new Source(new FileOutputStream(new File(folder, fileOf(type, part))));
    }

    /** Notes that a type has been written, and deletes the parts that it no longer has. */
    void stamp(String type, int hash, int parts) throws IOException {
        for (int part = parts; present.contains(fileOf(type, part)); part++) {
            delete(fileOf(type, part));
        }
        for (String stamp : List.copyOf(stamps)) {
            if (stamp.startsWith(type.concat(" "))) {
                stamps.remove(stamp);
            }
        }
        stamps.add(stampOf(type, hash, parts));
        written++;
    }

    /** Returns how many types were written. */
    int finish() throws IOException {
        if (written > 0) {
            try (Source file = new Source(new FileOutputStream(new File(folder, STAMPS)))) {
                file.add(String.join("\n", stamps));
            }
        }
        return written;
    }

    private void delete(String name) throws IOException {
        if (present.remove(name)) {
            Files.deleteIfExists(new File(folder, name).toPath());
        }
    }
}
