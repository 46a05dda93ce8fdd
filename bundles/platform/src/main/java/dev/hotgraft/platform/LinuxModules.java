package dev.hotgraft.platform;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The loaded modules, from the kernel's map of the process. */
@Component(service = Modules.class)
public final class LinuxModules implements Modules {

    private final Launch launch;
    private final long beforeTheGame = System.currentTimeMillis() - TimeUnit.MINUTES.toMillis(1);
    private final Path runtime = Path.of(System.getProperty("java.home"));
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Registration changes;
    private volatile @Nullable List<LoadedModule> loaded;

    @Activate
    public LinuxModules(@Reference Host host) {
        launch = host.launch();
        Log log = host.log("platform");
        changes = host.on(Host.Event.MODULES_CHANGED, () -> announce(log));
    }

    @Deactivate
    void close() {
        changes.close();
    }

    private void announce(Log log) {
        synchronized (this) {
            loaded = null;
        }
        for (Runnable listener : listeners) {
            try {
                listener.run();
            } catch (RuntimeException e) {
                log.error("A listener for libraries failed", e);
            }
        }
    }

    @Override
    public List<LoadedModule> loaded() {
        List<LoadedModule> known = loaded;
        return known != null ? known : refresh();
    }

    private synchronized List<LoadedModule> refresh() {
        List<LoadedModule> modules = new ArrayList<>();
        for (LoadedModule module : read()) {
            if (module.file().equals(launch.game())) {
                modules.addFirst(module);
            } else if (!isOurs(module)) {
                modules.add(module);
            }
        }
        List<LoadedModule> known = loaded != null ? loaded : List.copyOf(modules);
        loaded = known;
        return known;
    }

    private boolean isOurs(LoadedModule module) {
        return module.file().startsWith(runtime)
                || module.file().startsWith(launch.install().resolve("lib"));
    }

    @Override
    public List<LoadedModule> ofJava() {
        return read().stream()
                .filter(module -> module.file().startsWith(runtime))
                .toList();
    }

    @Override
    public boolean isReplaced(LoadedModule module) {
        try {
            // Reading the map takes far longer than this, which rules out nearly every file.
            if (Files.getAttribute(module.file(), "unix:ctime") instanceof FileTime changed
                    && changed.toMillis() < beforeTheGame) {
                return false;
            }
        } catch (IOException _) {
            return true;
        }
        return Mapping.between(module.start(), module.start() + 1).stream().anyMatch(Mapping::deleted);
    }

    @Override
    public long resolveImport(LoadedModule importer, String name, String version) {
        // An executable at a fixed address answers with its own stub for a function whose address it takes.
        return LongStream.concat(
                        LongStream.of(LibC.lookUp(null, name, version)),
                        Stream.concat(Stream.of(importer), loaded().stream())
                                .mapToLong(module -> LibC.lookUp(module.file(), name, version)))
                .filter(address -> address != 0 && !importer.contains(address))
                .findFirst()
                .orElse(0);
    }

    private static Collection<LoadedModule> read() {
        Map<String, LoadedModule> images = new LinkedHashMap<>();
        Set<String> withCode = new HashSet<>();
        for (Mapping mapping : Mapping.all()) {
            if (!mapping.isPrivateFile()) {
                continue;
            }
            LoadedModule begun = images.get(mapping.file());
            if (begun != null && (mapping.fileOffset() != 0 || mapping.start() == begun.end())) {
                images.put(mapping.file(), new LoadedModule(begun.file(), begun.start(), mapping.end()));
            } else if (!withCode.contains(mapping.file())) {
                images.put(mapping.file(), new LoadedModule(Path.of(mapping.file()), mapping.start(), mapping.end()));
            }
            if (mapping.isCode()) {
                withCode.add(mapping.file());
            }
        }
        images.keySet().retainAll(withCode);
        return images.values();
    }

    @Override
    public void loadPrivately(Path library) {
        LibC.openDeeply(library);
    }

    @Override
    public Registration onChange(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
