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
import java.util.concurrent.ConcurrentHashMap;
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

    /** {@code places} are the real paths of the folder and of all that links in it lead to. */
    private record Watch(Path folder, Runnable listener, Set<Path> places) {}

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
        Watch watch = new Watch(folder, listener, ConcurrentHashMap.newKeySet());
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            log.warn("The folder " + folder + " cannot be created: " + e);
        }
        watches.add(watch);
        register(watch);
        return () -> watches.remove(watch);
    }

    private void register(Watch watch) {
        try {
            addPlace(watch, watch.folder());
            Files.walkFileTree(
                    watch.folder(), Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
                                throws IOException {
                            registerFolder(folder);
                            return visitFile(folder, attributes);
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                            if (Files.isSymbolicLink(file)) {
                                addPlace(watch, file.resolveSibling(Files.readSymbolicLink(file)));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            log.warn("Changes in " + watch.folder() + " may go unnoticed: " + e);
        }
    }

    /** Watches from the nearest folder above that exists, to see the place itself being replaced or made anew. */
    private void addPlace(Watch watch, Path place) throws IOException {
        Path step = place.toAbsolutePath();
        while (!Files.isDirectory(step.resolveSibling(""))) {
            step = step.resolveSibling("");
        }
        Path above = step.resolveSibling("").toRealPath();
        watch.places().add(above.resolve(String.valueOf(step.getFileName())).normalize());
        registerFolder(above);
    }

    private void registerFolder(Path folder) throws IOException {
        try {
            folder.toRealPath()
                    .register(
                            service,
                            StandardWatchEventKinds.ENTRY_CREATE,
                            StandardWatchEventKinds.ENTRY_MODIFY,
                            StandardWatchEventKinds.ENTRY_DELETE);
        } catch (NoSuchFileException _) {
            // Deleted a moment ago, which the folder above reports.
        }
    }

    private void run() {
        try {
            while (true) {
                for (Watch watch : awaitBurst()) {
                    register(watch);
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
                            || watch.places().stream().anyMatch(folder.resolve(name)::startsWith)) {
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
