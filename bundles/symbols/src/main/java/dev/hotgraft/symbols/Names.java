package dev.hotgraft.symbols;

import dev.hotgraft.api.symbol.AmbiguousSymbolException;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.lib.binary.MalformedBinaryException;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.symbol.FoundNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Finds names: in a module's profiles first, then in its own tables, and last in its engine's. */
@Component(service = Names.class)
public final class Names {
    private static final int MOST_LISTED = 8;

    record Found(GameFile file, Symbol symbol) {
        long address() {
            return file.addressOf(symbol.offset());
        }
    }

    private final GameFiles files;
    private final ProfileStore profiles;
    private final List<FoundNames> engines = new CopyOnWriteArrayList<>();

    @Activate
    public Names(@Reference GameFiles files, @Reference ProfileStore profiles) {
        this.files = files;
        this.profiles = profiles;
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addEngine(FoundNames engine) {
        engines.add(engine);
    }

    void removeEngine(FoundNames engine) {
        engines.remove(engine);
    }

    private static Symbol functionAt(long address, String name, GameFile file) {
        return new Symbol(name, file.offsetOf(address), 0, Symbol.Kind.FUNCTION);
    }

    /** Searches the module with this file name, or all if that is null. */
    Found find(String name, @Nullable String moduleName) {
        List<LoadedModule> searched = files.called(moduleName);
        for (LoadedModule module : searched) {
            GameFile file = files.of(module).orElse(null);
            List<Symbol> exact = file == null ? List.of() : findExact(file, name);
            // In a library that was not named, a plain word is taken for a C name, which spares reading all of
            // libLLVM's.
            boolean mayBeCxx = module.equals(searched.getFirst()) || !name.matches("\\w+");
            List<Symbol> symbols = file != null && exact.isEmpty() && mayBeCxx ? findDemangled(file, name) : exact;
            if (file != null && !symbols.isEmpty()) {
                return new Found(file, theOne(symbols, name, module));
            }
        }
        int parameters = name.indexOf('(');
        String where = moduleName == null ? "the game" : moduleName;
        throw new MissingSymbolException(
                searched.isEmpty()
                        ? "it needs the symbol " + name + " in " + where + ", which the game has not loaded"
                        : "it needs the symbol " + name + ", which " + where + " does not have"
                                + (parameters > 0
                                        ? overloadsOf(name.substring(0, parameters), searched.getFirst())
                                        : "")
                                + profiles.hint());
    }

    /** The compiler's spelling of a type is seldom the source's. */
    private String overloadsOf(String name, LoadedModule module) {
        List<Symbol> overloads =
                files.of(module).map(file -> findDemangled(file, name)).orElse(List.of());
        return overloads.isEmpty()
                ? ""
                : overloads.stream()
                        .limit(MOST_LISTED)
                        .map(symbol -> Demangler.symbol(symbol.name()))
                        .collect(Collectors.joining(" and ", ". It has ", ""));
    }

    private List<Symbol> findExact(GameFile file, String name) {
        List<Symbol> profiled = profiles.find(file, name);
        List<Symbol> known =
                profiled.isEmpty() ? unlessDamaged(() -> file.binary().find(name)) : profiled;
        return !known.isEmpty()
                ? known
                : engines.stream()
                        .flatMap(engine -> Stream.ofNullable(
                                engine.functionsIn(file.module()).get(name)))
                        .map(address -> functionAt(address, name, file))
                        .toList();
    }

    private List<Symbol> findDemangled(GameFile file, String name) {
        String clue = Demangler.clueOf(name);
        return all(file).stream()
                .filter(symbol -> symbol.name().contains(clue)
                        && Demangler.isMangled(symbol.name())
                        && Demangler.isCalled(symbol.name(), name))
                .toList();
    }

    private static Symbol theOne(List<Symbol> symbols, String name, LoadedModule module) {
        if (symbols.stream()
                .allMatch(symbol -> symbol.offset() == symbols.getFirst().offset())) {
            return symbols.getFirst();
        }
        throw new AmbiguousSymbolException(module.name() + " has " + symbols.size() + " different things called " + name
                + ": "
                + symbols.stream()
                        .limit(MOST_LISTED)
                        .map(symbol -> Demangler.symbol(symbol.name()) + " (" + symbol.name() + ") at +0x"
                                + Long.toHexString(symbol.offset()))
                        .collect(Collectors.joining(", "))
                + ". Give the parameters, the mangled name or the address of the one you mean");
    }

    List<Symbol> all(GameFile file) {
        List<Symbol> own = new ArrayList<>(unlessDamaged(file::symbols));
        engines.forEach(engine ->
                engine.functionsIn(file.module()).forEach((name, address) -> own.add(functionAt(address, name, file))));
        List<Symbol> profiled = profiles.all(file);
        if (profiled.isEmpty()) {
            return own;
        }
        Set<String> taken = profiled.stream().map(Symbol::name).collect(Collectors.toSet());
        return Stream.concat(profiled.stream(), own.stream().filter(symbol -> !taken.contains(symbol.name())))
                .toList();
    }

    @Nullable
    String nameAt(GameFile file, long offset) {
        String name = profiles.nameAt(file, offset);
        name = name != null ? name : file.nameAt(offset);
        for (FoundNames engine : engines) {
            name = name != null ? name : engine.nameAt(file.addressOf(offset));
        }
        return name;
    }

    /** One library's damaged table must not keep a name in another from being found. */
    private static List<Symbol> unlessDamaged(Supplier<List<Symbol>> read) {
        try {
            return read.get();
        } catch (MalformedBinaryException _) {
            return List.of();
        }
    }
}
