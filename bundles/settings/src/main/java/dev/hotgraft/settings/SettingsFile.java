package dev.hotgraft.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.Log;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.lib.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One mod's file on disk, and its state.
 *
 * <p>The state is guarded by this object, which is never held during a write, so that the game thread does not wait
 * for the disk. Reads and writes take {@link #disk} first.
 */
final class SettingsFile {

    private static final int LOOKS_AT_AN_EMPTY_FILE = 15;
    private static final long BETWEEN_LOOKS_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final Path path;
    private final Path memoryPath;
    private final Log log;
    private final Consumer<SettingsFile> saveSoon;
    private final Object disk = new Object();
    private final SettingsState state;
    private Map<String, Object> savedMemory;
    private final Set<String> reported = new HashSet<>();

    SettingsFile(Path home, String id, Log log, Consumer<SettingsFile> saveSoon) {
        this.path = home.resolve("settings").resolve(id + ".toml");
        this.memoryPath = home.resolve("cache/settings").resolve(id + ".toml");
        this.log = log;
        this.saveSoon = saveSoon;
        this.savedMemory = load(memoryPath, TomlDocument.EMPTY).values();
        this.state = new SettingsState(savedMemory);
        state.read(load(path, TomlDocument.EMPTY));
    }

    /** Returns {@code known} itself if the file still has that content. */
    private static TomlDocument load(Path file, TomlDocument known) {
        try {
            String text = TextFiles.read(file).orElse("");
            return text.equals(known.text()) && !text.isEmpty() ? known : TomlDocument.parse(text);
        } catch (IOException e) {
            return TomlDocument.unreadable(String.valueOf(e.getMessage()));
        }
    }

    String name() {
        return "settings/" + path.getFileName();
    }

    synchronized List<Binding<?>> bindings() {
        return state.bindings();
    }

    synchronized List<String> mistakes() {
        return state.mistakes().stream().map(mistake -> mistake.in(name())).toList();
    }

    synchronized List<String> mistakesAndStrangers() {
        return Stream.concat(state.mistakes().stream(), state.strangers().stream())
                .map(mistake -> mistake.in(name()))
                .toList();
    }

    synchronized void add(Binding<?> binding) {
        state.add(binding);
        saveSoon.accept(this);
        // Unknown keys are reported with the save, since the mod may bind another record by then.
        report(mistakes());
    }

    synchronized void remove(Binding<?> binding) {
        state.remove(binding);
    }

    synchronized void change(Binding<?> binding, Map<String, Object> values) {
        state.change(binding, values);
        saveSoon.accept(this);
    }

    private synchronized void report(List<String> problems) {
        problems.stream().filter(reported::add).forEach(log::warn);
    }

    private synchronized TomlDocument document() {
        return state.document();
    }

    synchronized boolean hasValues() {
        return !state.document().values().isEmpty();
    }

    /** Moves the file away, so that the mod next starts with its defaults. */
    void moveInto(Path folder) throws IOException {
        synchronized (disk) {
            save();
            SafeFiles.moveInto(folder, path);
            reread();
        }
    }

    /** Applies what the player has edited. */
    void reread() {
        synchronized (disk) {
            TomlDocument known = document();
            TomlDocument current = loadOnceSaved(known);
            if (!current.equals(known)) {
                synchronized (this) {
                    state.read(current);
                    saveSoon.accept(this);
                    reported.retainAll(mistakesAndStrangers());
                    report(mistakesAndStrangers());
                }
            }
        }
    }

    /** An editor empties a file before it writes it, and the defaults would then become the last good values. */
    private TomlDocument loadOnceSaved(TomlDocument known) {
        TomlDocument current = load(path, known);
        for (int look = 0;
                look < LOOKS_AT_AN_EMPTY_FILE
                        && current.text().isEmpty()
                        && !known.text().isEmpty()
                        && Files.exists(path);
                look++) {
            LockSupport.parkNanos(BETWEEN_LOOKS_NANOS);
            current = load(path, known);
        }
        return current;
    }

    /** Writes what is unsaved, unless the file has a mistake in it. */
    void save() throws IOException {
        synchronized (disk) {
            try {
                do {
                    reread();
                } while (!write());
                report(mistakesAndStrangers());
            } finally {
                saveMemory();
            }
        }
    }

    /** Returns false, having written nothing, if the player has saved the file meanwhile. */
    private boolean write() throws IOException {
        TomlDocument base;
        Map<String, Object> changes;
        Map<String, List<String>> comments;
        synchronized (this) {
            base = state.document();
            changes = state.toWrite();
            comments = state.comments();
        }
        if (changes.isEmpty()) {
            return true;
        }
        TomlDocument edited = base.with(changes, comments);
        boolean written = SafeFiles.replaceIf(
                path, edited.text().getBytes(UTF_8), () -> load(path, base).equals(base));
        if (written) {
            synchronized (this) {
                state.wrote(changes, edited);
            }
        }
        return written;
    }

    private void saveMemory() throws IOException {
        Map<String, Object> memory;
        synchronized (this) {
            memory = state.memory();
        }
        if (!memory.equals(savedMemory)) {
            SafeFiles.replace(
                    memoryPath, TomlDocument.EMPTY.with(memory, Map.of()).text().getBytes(UTF_8));
            savedMemory = memory;
        }
    }
}
