package dev.hotgraft.lib.catalog;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;

/**
 * A whole, checked copy of a mod's jar, which nothing that happens in the mods folder can spoil. Two are the same
 * object exactly if they came from one path and its content did not change in between.
 */
public final class ModFile {

    private final Path copy;
    private final ModInfo info;
    private final List<String> ownClasses = new ArrayList<>();

    /**
     * Reads every entry, since a file that is written out of order can have its index before its content.
     *
     * @throws IOException if the jar is not whole
     * @throws IllegalArgumentException if it is not a mod
     */
    ModFile(Path copy) throws IOException {
        this.copy = copy;
        try (JarFile jar = new JarFile(copy.toFile(), false)) {
            List<JarEntry> entries = jar.stream().toList();
            for (JarEntry entry : entries) {
                try (CheckedInputStream content = new CheckedInputStream(jar.getInputStream(entry), new CRC32())) {
                    content.transferTo(OutputStream.nullOutputStream());
                    if (content.getChecksum().getValue() != entry.getCrc()) {
                        throw new ZipException(entry.getName() + " is damaged");
                    }
                }
            }
            info = ModInfo.of(jar.getManifest());
            String ownPackage = info.mainClass().substring(0, info.mainClass().lastIndexOf('.') + 1);
            for (JarEntry entry : entries) {
                String name = entry.getName().replace('/', '.');
                if (!ownPackage.isEmpty() && name.startsWith(ownPackage) && name.endsWith(".class")) {
                    ownClasses.add(name.substring(0, name.lastIndexOf('.')));
                }
            }
        }
    }

    public Path copy() {
        return copy;
    }

    public ModInfo info() {
        return info;
    }

    /** The classes in and below the package of its main class. */
    public List<String> ownClasses() {
        return List.copyOf(ownClasses);
    }
}
