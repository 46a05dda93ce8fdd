package dev.hotgraft.lib.catalog;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;

/** Scans a mods folder, reading only what has changed since the last scan. Not thread-safe. */
public final class ModFolder {

    /** Tools replace a file by deleting it first. A mod counts as removed only when it has been gone this long. */
    public static final Duration REMOVAL_GRACE = Duration.ofMillis(300);
    // On Windows a file cannot be read while it is being copied, and no change need mark the end of that.
    private static final int MOST_READS = 20;

    // Timestamps are coarser than writes, so a file that was read this soon after one may have changed unseen.
    private static final Duration TIMESTAMP_GRAIN = Duration.ofMillis(50);

    private record Stamp(
            long size, FileTime modified, @Nullable Object identity) {}

    private static final class Entry {
        @Nullable
        Stamp trusted;

        FileTime modified = FileTime.fromMillis(0);

        @Nullable
        ModFile lastWhole;

        @Nullable
        String flaw;

        @Nullable
        Instant goneSince;

        int failedReads;
    }

    private final Path folder;
    private final Path copies;
    private final Map<Path, Entry> entries = new TreeMap<>();
    private int copiesMade;

    /** Copies of the jars are kept in {@code copies}, which is this object's alone. */
    public ModFolder(Path folder, Path copies) {
        this.folder = folder;
        this.copies = copies;
    }

    /**
     * Scans the folder and all below it.
     *
     * @param thorough whether to trust no timestamp and wait for no file to come back
     */
    public Catalog scan(boolean thorough) throws IOException {
        Files.createDirectories(copies);
        Map<Path, Stamp> present = listJars();
        Instant now = Instant.now();
        present.forEach((path, stamp) -> {
            Entry entry = entries.computeIfAbsent(path, _ -> new Entry());
            entry.goneSince = null;
            if (thorough || !stamp.equals(entry.trusted)) {
                boolean readable = read(path, entry);
                entry.failedReads = readable ? 0 : entry.failedReads + 1;
                entry.modified = stamp.modified();
                entry.trusted = readable
                                && Duration.between(stamp.modified().toInstant(), now)
                                                .abs()
                                                .compareTo(TIMESTAMP_GRAIN)
                                        > 0
                        ? stamp
                        : null;
            }
        });
        entries.entrySet()
                .removeIf(entry ->
                        !present.containsKey(entry.getKey()) && (thorough || isGoneForGood(entry.getValue(), now)));
        return catalog();
    }

    private static boolean isGoneForGood(Entry entry, Instant now) {
        Instant since = Objects.requireNonNullElse(entry.goneSince, now);
        entry.goneSince = since;
        return entry.lastWhole == null || Duration.between(since, now).abs().compareTo(REMOVAL_GRACE) >= 0;
    }

    private Map<Path, Stamp> listJars() throws IOException {
        Map<Path, Stamp> jars = new HashMap<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
                return isHidden(path) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()
                        && !isHidden(path)
                        && path.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
                    jars.put(path, new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey()));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path path, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        });
        return jars;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    /** Returns false if the file could not be read, which may change without its stamp changing. */
    private boolean read(Path path, Entry entry) {
        try {
            if (entry.lastWhole == null || Files.mismatch(path, entry.lastWhole.copy()) != -1) {
                Path copy = Files.copy(path, copies.resolve(++copiesMade + ".jar"));
                // Windows would not delete the copy of a read-only file.
                copy.toFile().setWritable(true);
                entry.lastWhole = new ModFile(copy);
            }
            entry.flaw = null;
        } catch (ZipException | EOFException _) {
            entry.flaw = "is incomplete or damaged. If it is not still being copied, download it again.";
        } catch (IOException e) {
            entry.flaw = "cannot be read (" + e + ").";
            return false;
        } catch (IllegalArgumentException e) {
            entry.flaw = "is not a mod: " + e.getMessage() + ". Remove it from the mods folder.";
        }
        return true;
    }

    private Catalog catalog() {
        Map<String, Path> chosen = new TreeMap<>();
        Catalog catalog = new Catalog(
                new TreeMap<>(),
                new TreeMap<>(),
                new TreeMap<>(),
                new TreeMap<>(),
                entries.values().stream()
                        .anyMatch(entry ->
                                entry.goneSince != null || (entry.failedReads > 0 && entry.failedReads < MOST_READS)));
        List<Map.Entry<Path, Entry>> bestFirst = new ArrayList<>(entries.entrySet());
        bestFirst.sort(Map.Entry.comparingByValue(Comparator.comparing((Entry entry) -> entry.goneSince == null)
                .thenComparing(entry -> entry.lastWhole == null
                        ? Version.emptyVersion
                        : entry.lastWhole.info().version())
                .thenComparing(entry -> entry.modified)
                .reversed()));
        for (Map.Entry<Path, Entry> found : bestFirst) {
            String name = folder.relativize(found.getKey()).toString();
            Entry entry = found.getValue();
            ModFile file = entry.lastWhole;
            if (file == null) {
                catalog.invalid().put(name, name + " " + entry.flaw);
            } else if (chosen.putIfAbsent(file.info().id(), found.getKey()) instanceof Path newer) {
                if (entry.goneSince == null) {
                    explainLoser(
                            catalog, name, file.info(), folder.relativize(newer).toString());
                }
            } else {
                catalog.mods().put(file.info().id(), file);
                if (entry.flaw != null) {
                    catalog.damagedUpdates().put(file.info().id(), name + " " + entry.flaw);
                }
            }
        }
        return catalog;
    }

    private static void explainLoser(Catalog catalog, String name, ModInfo loser, String winnerName) {
        ModInfo winner = Objects.requireNonNull(catalog.mods().get(loser.id())).info();
        if (winner.mainClass().equals(loser.mainClass())) {
            catalog.superseded().put(name, winnerName);
        } else {
            catalog.invalid()
                    .put(
                            name,
                            name + " is skipped, because " + winnerName + " has the same ID, " + loser.id()
                                    + ". Remove one, or ask an author to give theirs another id in @Mod.");
        }
    }

    /** The files that the last scan found for a mod's ID, older copies included, or for an invalid file's name. */
    public List<Path> filesOf(String idOrName) {
        Catalog catalog = catalog();
        return entries.entrySet().stream()
                .filter(found -> found.getValue().goneSince == null)
                .filter(found -> {
                    String name = folder.relativize(found.getKey()).toString();
                    ModFile file = found.getValue().lastWhole;
                    return name.equals(idOrName)
                            || (file != null
                                    && !catalog.invalid().containsKey(name)
                                    && file.info().id().equals(idOrName));
                })
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Deletes the copies that neither the folder nor the caller needs any more. */
    public void keepOnly(Collection<ModFile> inUse) throws IOException {
        Set<Path> needed = Stream.concat(
                        inUse.stream(), entries.values().stream().flatMap(entry -> Stream.ofNullable(entry.lastWhole)))
                .map(ModFile::copy)
                .collect(Collectors.toSet());
        try (DirectoryStream<Path> unneeded = Files.newDirectoryStream(copies, copy -> !needed.contains(copy))) {
            for (Path copy : unneeded) {
                Files.delete(copy);
            }
        }
    }
}
