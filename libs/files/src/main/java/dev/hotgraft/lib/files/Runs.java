package dev.hotgraft.lib.files;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * The files in a home's {@code run} folder, each named after its run up to any dot. A Linux game's name is its process
 * ID. A Windows game holds a lock instead, which both sides of Wine can see.
 */
public final class Runs {
    /** What this process can tell of a run. */
    public enum State {
        GOING,
        OVER,
        UNKNOWN
    }

    private Runs() {}

    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).split("\\.", 2)[0];
    }

    public static boolean isOfWindows(Path file) {
        return nameOf(file).matches("(windows|wine)\\d+");
    }

    public static State stateOf(Path file) {
        if (isOfWindows(file)) {
            return stateByLock(file.resolveSibling(nameOf(file) + ".alive"));
        }
        if (!nameOf(file).matches("\\d{1,9}") || File.separatorChar != '/') {
            return State.UNKNOWN;
        }
        // One that has ended, or is another user's, has no command.
        return ProcessHandle.of(Long.parseLong(nameOf(file)))
                .map(game -> game.info().command().isPresent() ? State.GOING : State.UNKNOWN)
                .orElse(State.OVER);
    }

    private static State stateByLock(Path alive) {
        try (FileChannel file = FileChannel.open(alive, StandardOpenOption.WRITE);
                FileLock lock = file.tryLock(0, 1, false)) {
            return lock == null ? State.GOING : State.OVER;
        } catch (NoSuchFileException _) {
            return State.OVER;
        } catch (IOException _) {
            return State.UNKNOWN;
        }
    }
}
