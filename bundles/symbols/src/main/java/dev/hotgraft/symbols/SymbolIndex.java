package dev.hotgraft.symbols;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.lib.binary.ElfFile;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The symbols of the loaded modules, each file opened when it is first searched. */
@Component(service = SymbolIndex.class)
public final class SymbolIndex {

    record Found(Symbol symbol, long address) {}

    private final Modules modules;
    private final Log log;
    private final Map<LoadedModule, Optional<ElfFile>> files = new ConcurrentHashMap<>();
    private final Registration changes;

    @Activate
    public SymbolIndex(@Reference Host host, @Reference Modules modules) {
        this.modules = modules;
        this.log = host.log("symbols");
        this.changes = modules.onChange(() -> files.keySet().retainAll(modules.loaded()));
    }

    @Deactivate
    void close() {
        changes.close();
    }

    /** Searches the module with this file name, or all if that is null. */
    Found find(String name, @Nullable String moduleName) {
        List<LoadedModule> searched = modules.loaded().stream()
                .filter(module -> moduleName == null || module.isCalled(moduleName))
                .toList();
        for (LoadedModule module : searched) {
            List<Symbol> symbols = read(module, file -> file.find(name));
            if (symbols.stream()
                    .anyMatch(symbol -> symbol.offset() != symbols.getFirst().offset())) {
                throw new IllegalArgumentException(module.name() + " has " + symbols.size()
                        + " different things called " + name + ". Use functionAt with the address of the one you mean");
            }
            if (!symbols.isEmpty()) {
                return new Found(
                        symbols.getFirst(), module.start() + symbols.getFirst().offset());
            }
        }
        String where = moduleName == null ? "the game" : moduleName;
        throw new MissingSymbolException(
                searched.isEmpty()
                        ? "it needs the symbol " + name + " in " + where + ", which the game has not loaded"
                        : "it needs the symbol " + name + ", which " + where + " does not have"
                                + (name.contains("::") ? " (a C++ name must be given mangled)" : ""));
    }

    List<Symbol> all(LoadedModule module) {
        return read(module, ElfFile::symbols);
    }

    private interface Query {
        List<Symbol> of(ElfFile file) throws IOException;
    }

    private List<Symbol> read(LoadedModule module, Query query) {
        Optional<ElfFile> file = files.computeIfAbsent(module, this::open);
        try {
            return file.isPresent() ? query.of(file.get()) : List.of();
        } catch (IOException e) {
            files.put(module, unreadable(module, e));
            return List.of();
        }
    }

    private Optional<ElfFile> open(LoadedModule module) {
        try {
            return Optional.of(ElfFile.open(module.file()));
        } catch (IOException e) {
            return unreadable(module, e);
        }
    }

    private Optional<ElfFile> unreadable(LoadedModule module, IOException cause) {
        log.warn("The symbols of " + module.file() + " cannot be read: " + cause);
        return Optional.empty();
    }
}
