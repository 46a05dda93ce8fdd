package dev.hotgraft.gamemaker.scene;

import dev.hotgraft.api.Registration;
import dev.hotgraft.gamemaker.runner.Runner;
import dev.hotgraft.spi.host.Launch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Puts files where the game can load them. Its sandbox may hide all but its own folder. */
public final class AssetFiles implements Registration {
    private final Runner runner;
    private final List<Path> folders;
    private final Map<String, Path> written = new ConcurrentHashMap<>();

    public AssetFiles(Runner runner, Launch launch) {
        this.runner = runner;
        this.folders = List.of(launch.scratch().resolve("assets"), launch.game().resolveSibling("hotgraft-assets"));
    }

    /** Equal contents share one file, so reloading a mod adds none. */
    String pathOf(byte[] content, String extension) {
        if (written.isEmpty()) {
            sweep();
        }
        return written.compute(
                        UUID.nameUUIDFromBytes(content) + extension,
                        (name, file) -> file != null && Files.exists(file) ? file : write(name, content))
                .toString();
    }

    /** Deletes what a run has left that crashed, or had a sound open at its end. */
    private void sweep() {
        File[] left = folders.getLast().toFile().listFiles((_, name) -> name.matches("[0-9a-f-]{36}\\.(png|ogg)"));
        Stream.of(left == null ? new File[0] : left).forEach(File::delete);
    }

    private Path write(String name, byte[] content) {
        String failure = "it reads files from neither";
        for (Path folder : folders) {
            Path file = folder.resolve(name);
            try {
                Files.createDirectories(folder);
                Files.write(file, content);
                if (runner.plain("file_exists", file.toString()).asBoolean()) {
                    return file;
                }
                Files.delete(file);
            } catch (IOException e) {
                failure = e.toString();
            }
        }
        throw new IllegalStateException("The game cannot be given a file in " + folders.getFirst() + " or "
                + folders.getLast() + " (" + failure + "). Make the game's folder writable");
    }

    /** Leaves the game's folder as it was, but for a sound that is still open. */
    @Override
    public void close() {
        written.values().forEach(file -> file.toFile().delete());
        folders.forEach(folder -> folder.toFile().delete());
    }
}
