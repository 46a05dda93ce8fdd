package dev.hotgraft.settings;

import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.FolderWatcher;
import dev.hotgraft.spi.shell.StatusSection;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** All settings files: reads them ahead of their mods, follows edits, and writes once changes have settled. */
@Component(
        immediate = true,
        service = {SettingsStore.class, StatusSection.class})
public final class SettingsStore implements StatusSection {

    private static final long SETTLE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    // A value that changes every frame never settles, but should survive a crash all the same.
    private static final long LONGEST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(5);

    private record Unsettled(long since, long due) {}

    private final Host host;
    private final Path folder;
    private final Map<String, SettingsFile> files = new ConcurrentHashMap<>();
    private final Map<SettingsFile, Unsettled> unsettled = new HashMap<>();
    private final ScheduledThreadPoolExecutor worker = new ScheduledThreadPoolExecutor(
            1,
            Thread.ofPlatform().name("hotgraft settings").daemon().factory(),
            new ThreadPoolExecutor.DiscardPolicy());
    private final List<Registration> registrations;

    @Activate
    public SettingsStore(@Reference Host host, @Reference FolderWatcher watcher) {
        this.host = host;
        this.folder = host.launch().home().resolve("settings");
        this.registrations = List.of(
                watcher.watch(folder, () -> worker.execute(this::readAll)), host.on(Host.Event.FLUSH, this::saveAll));
        worker.execute(this::readAll);
    }

    @Deactivate
    void close() {
        registrations.forEach(Registration::close);
        worker.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        worker.shutdown();
        saveAll();
    }

    SettingsFile fileOf(String id) {
        return files.computeIfAbsent(id, _ -> new SettingsFile(host.launch().home(), id, host.log(id), this::saveSoon));
    }

    /** The file of a mod that has settings, whether or not it is running. */
    Optional<SettingsFile> knownFileOf(String id) {
        return Optional.ofNullable(files.get(id))
                .filter(file -> !file.bindings().isEmpty() || file.hasValues());
    }

    void reset(SettingsFile file) {
        worker.execute(() -> {
            try {
                file.moveInto(host.launch().home().resolve("removed"));
            } catch (IOException e) {
                host.log("settings").error(file.name() + " could not be moved: " + e);
            }
        });
    }

    Optional<SettingsFile> boundFileOf(String id) {
        return Optional.ofNullable(files.get(id))
                .filter(file -> !file.bindings().isEmpty());
    }

    private void readAll() {
        files.values().forEach(SettingsFile::reread);
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, "[!.]*.toml")) {
            for (Path path : paths) {
                fileOf(String.valueOf(path.getFileName()).replaceFirst("\\.toml$", ""));
            }
        } catch (IOException _) {
            // Reading ahead only saves time. A file that matters is read, and reported, when its mod binds it.
        }
    }

    private synchronized void saveSoon(SettingsFile file) {
        long now = System.nanoTime();
        Unsettled earlier = unsettled.get(file);
        long since = earlier == null ? now : earlier.since();
        unsettled.put(file, new Unsettled(since, Math.min(now + SETTLE_NANOS, since + LONGEST_WAIT_NANOS)));
        if (earlier == null) {
            checkAfter(file, SETTLE_NANOS);
        }
    }

    private void checkAfter(SettingsFile file, long nanos) {
        var _ = worker.schedule(() -> saveIfSettled(file), nanos, TimeUnit.NANOSECONDS);
    }

    private void saveIfSettled(SettingsFile file) {
        synchronized (this) {
            long wait = Objects.requireNonNull(unsettled.get(file)).due() - System.nanoTime();
            if (wait > 0) {
                checkAfter(file, wait);
                return;
            }
            unsettled.remove(file);
        }
        save(file);
    }

    private void saveAll() {
        files.values().forEach(this::save);
    }

    private void save(SettingsFile file) {
        try {
            file.save();
        } catch (IOException | RuntimeException e) {
            host.log("settings").error(file.name() + " could not be saved: " + e);
        }
    }

    @Override
    public void report(Map<String, Object> status) {
        status.put(
                "settingsMistakes",
                files.values().stream()
                        .filter(file -> !file.bindings().isEmpty())
                        .flatMap(file -> file.mistakesAndStrangers().stream())
                        .sorted()
                        .toList());
    }
}
