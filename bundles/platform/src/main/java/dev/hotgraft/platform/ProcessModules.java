package dev.hotgraft.platform;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The loaded modules, as the system lists them. */
@Component(service = Modules.class)
public final class ProcessModules implements Modules {

    private final Launch launch;
    private final OperatingSystem system = OperatingSystem.current();
    private final Path runtime = Path.of(System.getProperty("java.home"));
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Registration changes;
    private volatile @Nullable List<LoadedModule> loaded;

    @Activate
    public ProcessModules(@Reference Host host) {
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
        long executable = system.executableStart();
        for (LoadedModule module : system.modules()) {
            if (module.start() == executable) {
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
        return system.modules().stream()
                .filter(module -> module.file().startsWith(runtime))
                .toList();
    }

    @Override
    public boolean isReplaced(LoadedModule module) {
        return system.isReplaced(module);
    }

    @Override
    public long resolveImport(LoadedModule importer, String name, String version) {
        return system.resolveImport(importer, name, version, loaded());
    }

    @Override
    public boolean isUnderJava(LoadedModule module) {
        return system.isUnderJava(module);
    }

    @Override
    public void loadPrivately(Path library) {
        system.loadPrivately(library);
    }

    @Override
    public Registration onChange(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
