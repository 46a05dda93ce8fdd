package dev.hotgraft.lib.files;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** File operations that the JDK leaves to its callers. */
public final class SafeFiles {

    private static final int MOVE_ATTEMPTS = 10;
    private static final long BETWEEN_ATTEMPTS_NANOS = 20_000_000;

    private SafeFiles() {}

    /** Replaces a file so that a reader, or a crash, sees either all of the old content or all of the new. */
    public static void replace(Path file, byte[] content) throws IOException {
        replaceIf(file, content, () -> true);
    }

    /** The same, if {@code stillWanted} holds once the slow part is done. Returns whether it did. */
    public static boolean replaceIf(Path file, byte[] content, BooleanSupplier stillWanted) throws IOException {
        // A player who links a file elsewhere keeps the link.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = Files.createDirectories(Objects.requireNonNull(target.getParent()));
        Path draft = folder.resolve(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                out.write(content);
                out.getFD().sync();
            }
            boolean wanted = stillWanted.getAsBoolean();
            if (wanted) {
                moveOver(draft, target);
            }
            return wanted;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Windows refuses while any program has the target open, as a virus scanner does for a moment. */
    private static void moveOver(Path draft, Path target) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (attempt == MOVE_ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(BETWEEN_ATTEMPTS_NANOS);
            }
        }
    }

    /** Moves a file into a folder, under a name that nothing there has, and returns where it is now. */
    public static Path moveInto(Path folder, Path file) throws IOException {
        Path target = Files.createDirectories(folder).resolve(file.getFileName());
        for (int copy = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); copy++) {
            target = folder.resolve(copy + "-" + file.getFileName());
        }
        return Files.move(file, target);
    }

    /** Deletes a folder and all in it, following no links. It need not exist. */
    public static void deleteTree(Path root) throws IOException {
        if (Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(root)) {
                for (Path child : children) {
                    deleteTree(child);
                }
            }
        }
        Files.deleteIfExists(root);
    }
}
