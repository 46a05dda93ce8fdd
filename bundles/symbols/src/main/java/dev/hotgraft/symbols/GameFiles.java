package dev.hotgraft.symbols;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.MalformedBinaryException;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The files of the loaded modules, each opened when it is first needed. */
@Component(service = GameFiles.class)
public final class GameFiles {
    private record Named(String name, List<LoadedModule> among, List<LoadedModule> found) {}

    private final Modules modules;
    private final Launch launch;
    private final CodeMemory memory;
    private final Log log;
    private final Map<LoadedModule, Optional<GameFile>> files = new ConcurrentHashMap<>();
    private final Registration changes;
    private volatile Named named = new Named("", List.of(), List.of());

    @Activate
    public GameFiles(@Reference Host host, @Reference Modules modules, @Reference CodeMemory memory) {
        this.launch = host.launch();
        this.memory = memory;
        this.modules = modules;
        this.log = host.log("symbols");
        this.changes = modules.onChange(this::forgetUnloaded);
    }

    @Deactivate
    void close() {
        changes.close();
    }

    private void forgetUnloaded() {
        for (LoadedModule module : List.copyOf(files.keySet())) {
            if (!modules.loaded().contains(module) && files.remove(module) instanceof Optional<GameFile> file) {
                file.ifPresent(GameFile::markUnloaded);
            }
        }
    }

    Modules modules() {
        return modules;
    }

    /** Nothing if it cannot be read, which the log then says once. */
    Optional<GameFile> of(LoadedModule module) {
        Optional<GameFile> known = files.get(module);
        return known != null
                ? known
                : files.computeIfAbsent(module, _ -> {
                    try {
                        if (modules.isReplaced(module)) {
                            throw new IOException(
                                    "it has been replaced since the game loaded it. Start the game again");
                        }
                        return Optional.of(new GameFile(
                                module,
                                launch.unpacked()
                                                && module.equals(
                                                        modules.loaded().getFirst())
                                        ? Binary.unpacked(module.file(), module.start(), memory::read)
                                        : Binary.open(module.file())));
                    } catch (IOException | MalformedBinaryException e) {
                        log.warn("The symbols of " + module.file() + " cannot be read: " + e.getMessage());
                        return Optional.empty();
                    }
                });
    }

    /** The modules with this file name, or all if that is null. */
    @SuppressWarnings("ReferenceEquality") // it is the same list until a library comes or goes
    List<LoadedModule> called(@Nullable String name) {
        List<LoadedModule> loaded = modules.loaded();
        if (name == null) {
            return loaded;
        }
        Named last = named;
        if (last.among() != loaded || !last.name().equals(name)) {
            last = new Named(
                    name,
                    loaded,
                    loaded.stream().filter(module -> module.isCalled(name)).toList());
            named = last;
        }
        return last.found();
    }

    /**
     * The module with this file name, or the executable if that is null.
     *
     * @param wanted completes "It needs ..."
     */
    GameFile require(@Nullable String name, String wanted) {
        List<LoadedModule> found = called(name);
        if (found.isEmpty()) {
            throw new MissingSymbolException("it needs " + wanted + " in " + name + ", which the game has not loaded");
        }
        return of(found.getFirst())
                .orElseThrow(() -> new MissingSymbolException(
                        "it needs " + wanted + " in " + found.getFirst().name() + ", which cannot be read"));
    }

    Optional<GameFile> holding(long address) {
        // A module's variables that start as zeros lie beyond what is mapped from its file.
        return modules.loaded().stream()
                .filter(module -> module.start() <= address)
                .max(Comparator.comparingLong(LoadedModule::start))
                .flatMap(this::of)
                .filter(file -> file.offsetOf(address) < file.binary().imageSize());
    }
}
