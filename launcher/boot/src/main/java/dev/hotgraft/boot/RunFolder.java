package dev.hotgraft.boot;

import dev.hotgraft.lib.files.Runs;
import dev.hotgraft.lib.files.SafeFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A run's scratch folder. Everything in {@code run/} is named after the run that made it. */
final class RunFolder {

    private RunFolder() {}

    /** Makes the folder, and clears away what killed games have left beside it. */
    static void prepare(Path scratch) throws IOException {
        SafeFiles.deleteTree(scratch);
        Files.createDirectories(scratch);
        try (DirectoryStream<Path> runs = Files.newDirectoryStream(scratch.resolveSibling(""))) {
            for (Path run : runs) {
                if (Runs.stateOf(run) == Runs.State.OVER) {
                    remove(run);
                }
            }
        }
    }

    static void remove(Path run) {
        try {
            SafeFiles.deleteTree(run);
        } catch (IOException _) {
            // The next start tries again.
        }
    }
}
