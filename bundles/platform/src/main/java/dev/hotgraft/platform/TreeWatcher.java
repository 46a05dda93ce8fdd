package dev.hotgraft.platform;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.FolderWatcher;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Watches folders and all below them, on one thread. */
@Component(service = FolderWatcher.class)
public final class TreeWatcher implements FolderWatcher {

    // Long enough to join the steps of one save, and short enough not to be felt.
    private static final long QUIET_MILLIS = 10;
    private static final long LONGEST_BURST_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private record Watch(Path folder, Runnable listener) {}

    private final WatchService service;
    private final Log log;
    private final List<Watch> watches = new CopyOnWriteArrayList<>();

    @Activate
    public TreeWatcher(@Reference Host host) throws IOException {
        service = FileSystems.getDefault().newWatchService();
        log = host.log("platform");
        Thread.ofPlatform().name("hotgraft watcher").daemon().start(this::run);
    }

    @Deactivate
    void close() throws IOException {
        service.close();
    }

    @Override
    public Registration watch(Path folder, Runnable listener) {
        Watch watch = new Watch(folder, listener);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            log.warn("The folder " + folder + " cannot be created: " + e);
        }
        watches.add(watch);
        register(folder);
        return () -> watches.remove(watch);
    }

    private void register(Path root) {
        try {
            // The parent too, to see the folder itself being replaced.
            registerOne(root.resolveSibling(""));
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
                                throws IOException {
                            registerOne(folder);
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            log.warn("Changes in " + root + " may go unnoticed: " + e);
        }
    }

    private void registerOne(Path folder) throws IOException {
        try {
            folder.register(
                    service,
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_MODIFY,
                    StandardWatchEventKinds.ENTRY_DELETE);
        } catch (NoSuchFileException _) {
            // Deleted a moment ago, which its parent reports.
        }
    }

    private void run() {
        try {
            while (true) {
                for (Watch watch : awaitBurst()) {
                    register(watch.folder());
                    tell(watch);
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException _) {
            // The bundle has stopped.
        }
    }

    private Set<Watch> awaitBurst() throws InterruptedException {
        Set<Watch> touched = Collections.newSetFromMap(new IdentityHashMap<>());
        WatchKey key = service.take();
        long start = System.nanoTime();
        while (key != null) {
            Path folder = (Path) key.watchable();
            for (WatchEvent<?> event : key.pollEvents()) {
                for (Watch watch : watches) {
                    // An overflow names no file, and may have hidden anything.
                    if (!(event.context() instanceof Path name)
                            || folder.resolve(name).startsWith(watch.folder())) {
                        touched.add(watch);
                    }
                }
            }
            key.reset();
            key = System.nanoTime() - start < LONGEST_BURST_NANOS
                    ? service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)
                    : null;
        }
        return touched;
    }

    private void tell(Watch watch) {
        try {
            watch.listener().run();
        } catch (RuntimeException e) {
            log.error("A change in " + watch.folder() + " could not be applied", e);
        }
    }
}
