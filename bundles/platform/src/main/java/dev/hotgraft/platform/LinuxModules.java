package dev.hotgraft.platform;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The loaded modules, from the kernel's map of the process. */
@Component(service = Modules.class)
public final class LinuxModules implements Modules {

    private final Launch launch;
    private final Path runtime = Path.of(System.getProperty("java.home"));
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Registration changes;
    private @Nullable List<LoadedModule> loaded;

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
    public synchronized List<LoadedModule> loaded() {
        if (loaded == null) {
            loaded = read();
        }
        return loaded;
    }

    private List<LoadedModule> read() {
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
        List<LoadedModule> modules = new ArrayList<>();
        for (LoadedModule module : images.values()) {
            if (module.file().equals(launch.game())) {
                modules.addFirst(module);
            } else if (!module.file().startsWith(runtime)
                    && !module.file().startsWith(launch.install().resolve("lib"))) {
                modules.add(module);
            }
        }
        return List.copyOf(modules);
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
