package dev.hotgraft.symbols;

import dev.hotgraft.lib.files.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;

/** Reads the profiles in the home's {@code games} folder, and then those in the {@code games} folders of bundles. */
final class ProfileSources {
    private static final String FOLDER = "games";
    private static final int LARGEST_MAP_MEGABYTES = 128;

    /** The profiles that could be read, and a sentence about each other. */
    record Read(List<Profile> profiles, List<String> mistakes) {}

    private ProfileSources() {}

    static Path folderIn(Path home) {
        return home.resolve(FOLDER);
    }

    static boolean hasProfiles(Bundle bundle) {
        return !entriesOf(bundle).isEmpty();
    }

    private static List<String> entriesOf(Bundle bundle) {
        try {
            Enumeration<String> entries = bundle.getEntryPaths(FOLDER);
            return entries == null
                    ? List.of()
                    : Collections.list(entries).stream()
                            .filter(ProfileSources::isProfile)
                            .sorted()
                            .toList();
        } catch (IllegalStateException _) {
            return List.of(); // It has just been uninstalled.
        }
    }

    private static boolean isProfile(String path) {
        return path.matches("(?i)(.*/)?[^./][^/]*\\.toml");
    }

    /** Of two bundles, the newer comes first, since an update is installed beside its old version. */
    static Read read(Path home, Collection<Bundle> bundles) {
        Read read = new Read(new ArrayList<>(), new ArrayList<>());
        Path folder = folderIn(home);
        try (Stream<Path> files = Files.list(folder)) {
            Profile.Reader reader =
                    name -> TextFiles.read(folder.resolve(name), name.endsWith(".toml") ? 1 : LARGEST_MAP_MEGABYTES)
                            .orElseThrow(() -> new IOException("is not in " + folder));
            files.map(file -> String.valueOf(file.getFileName()))
                    .filter(ProfileSources::isProfile)
                    .sorted()
                    .forEach(name -> add(read, FOLDER + "/" + name, name, reader));
        } catch (IOException _) {
            // Then there are none.
        }
        for (Bundle bundle : bundles.stream().sorted(Comparator.reverseOrder()).toList()) {
            for (String entry : entriesOf(bundle)) {
                add(
                        read,
                        entry + " of " + bundle.getSymbolicName(),
                        entry.substring(FOLDER.length() + 1),
                        name -> textOf(bundle, name));
            }
        }
        return read;
    }

    private static String textOf(Bundle bundle, String name) throws IOException {
        URL entry = bundle.getState() == Bundle.UNINSTALLED ? null : bundle.getEntry(FOLDER + "/" + name);
        if (entry == null) {
            throw new IOException("is not in the mod's " + FOLDER + " folder");
        }
        try (InputStream in = entry.openStream()) {
            return TextFiles.read(in, LARGEST_MAP_MEGABYTES);
        }
    }

    private static void add(Read read, String source, String name, Profile.Reader reader) {
        try {
            read.profiles().add(Profile.parse(source, reader.read(name), reader));
        } catch (IOException | Profile.Mistake e) {
            read.mistakes().add("The profile " + source + " " + e.getMessage());
        }
    }
}
