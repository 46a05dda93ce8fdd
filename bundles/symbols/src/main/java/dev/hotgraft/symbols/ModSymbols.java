package dev.hotgraft.symbols;

import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.Search;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.api.symbol.Vtable;
import dev.hotgraft.lib.binary.Glob;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.lib.binary.scan.BytePattern;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Atlas;
import dev.hotgraft.spi.symbol.Place;
import dev.hotgraft.spi.symbol.Profiles;
import java.util.ArrayList;
import java.util.List;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link Symbols}. */
@Component(service = Symbols.class, scope = ServiceScope.BUNDLE)
public final class ModSymbols implements Symbols {
    private record Shared(Names names, Atlas atlas, Profiles profiles, CodeMemory memory, Searches searches) {}

    private final Shared shared;
    private final Lookup lookup;

    @Activate
    public ModSymbols(
            ComponentContext context,
            @Reference GameFiles files,
            @Reference Names names,
            @Reference Atlas atlas,
            @Reference Profiles profiles,
            @Reference CodeMemory memory,
            @Reference ScanCache scans,
            @Reference ServiceReference<GameAccess> access) {
        // Got in the mod's name, so that what is generated for the mod is released with it.
        this(
                new Shared(names, atlas, profiles, memory, new Searches(scans, atlas)),
                new Lookup(files, context.getUsingBundle().getBundleContext().getService(access), null, false));
    }

    private ModSymbols(Shared shared, Lookup lookup) {
        this.shared = shared;
        this.lookup = lookup;
    }

    private Names.Found find(String name) {
        return shared.names().find(name, lookup.module());
    }

    @Override
    public <T> GameFunction<T> function(String name, Class<T> signature) {
        return lookup.function(name, signature, () -> {
            Names.Found found = find(name);
            return switch (found.symbol().kind()) {
                case FUNCTION ->
                    Located.entry(
                            found.file(),
                            found.symbol().name(),
                            found.symbol().offset(),
                            found.symbol().size());
                case DATA -> throw new IllegalArgumentException(name + " is a variable, not a function");
                case INDIRECT_FUNCTION ->
                    throw new IllegalArgumentException(
                            name + " has no code of its own: its library picks one of several"
                                    + " functions for it. Use symbols.imported(\"" + name + "\", ...)");
            };
        });
    }

    @Override
    public <T> GameFunction<T> functionAt(long address, Class<T> signature) {
        if (address == 0) {
            throw new IllegalArgumentException("There is no function at the address 0");
        }
        String name = describe(address);
        return lookup.files()
                .holding(address)
                .map(file -> lookup.functionIn(file, name, file.offsetOf(address), 0, signature))
                .orElseGet(() -> lookup.function(
                        name, signature, () -> new Located(null, address, new Place.Entry(address, 0, false))));
    }

    @Override
    public List<GameFunction<Untyped>> functions(String glob) {
        GameFile file = lookup.file("the functions " + glob);
        Glob wanted = new Glob(glob);
        List<GameFunction<Untyped>> functions = new ArrayList<>();
        for (Symbol symbol : shared.names().all(file)) {
            if (symbol.kind() == Symbol.Kind.FUNCTION && wanted.matchesSymbol(symbol.name())) {
                functions.add(lookup.functionIn(file, symbol.name(), symbol.offset(), symbol.size(), Untyped.class));
            }
        }
        return functions;
    }

    @Override
    public <T> GameFunction<T> imported(String name, Class<T> signature) {
        return lookup.function(name, signature, () -> new Imports(lookup, shared.memory()).find(name));
    }

    @Override
    public <T> T data(String name, Class<T> view) {
        Names.Found found = find(name);
        if (found.symbol().kind() != Symbol.Kind.DATA) {
            throw new IllegalArgumentException(name + " is a function, not a variable");
        }
        return lookup.access().view(found.address(), view);
    }

    @Override
    public long address(String name) {
        return find(name).address();
    }

    @Override
    public long address(long rva) {
        GameFile file = lookup.file("the address 0x" + Long.toHexString(rva));
        if (rva < 0 || rva >= file.binary().imageSize()) {
            throw new IllegalArgumentException(file.name() + " ends before +0x" + Long.toHexString(rva)
                    + ". Subtract the image base that your disassembler shows");
        }
        return file.addressOf(rva);
    }

    @Override
    public int offset(String name) {
        return shared.profiles().offset(name);
    }

    @Override
    public Vtable vtable(String className, int baseOffset) {
        return new Vtables(lookup, shared.memory()).ofClass(className, baseOffset);
    }

    @Override
    public Vtable vtableOf(long object) {
        return new Vtables(lookup, shared.memory()).ofObject(object);
    }

    @Override
    public Search matching(String signature) {
        return shared.searches().matching(lookup, BytePattern.parse(signature));
    }

    @Override
    public Search mentioning(String text) {
        if (text.isEmpty()) {
            throw new IllegalArgumentException("Every string holds the empty text. Give some of its words");
        }
        return shared.searches().mentioning(lookup, text);
    }

    @Override
    public String describe(long address) {
        return shared.atlas().describe(address);
    }

    @Override
    public Symbols in(String module) {
        return new ModSymbols(shared, new Lookup(lookup.files(), lookup.access(), module, false));
    }

    @Override
    public Symbols whenLoaded(String module) {
        return new ModSymbols(shared, new Lookup(lookup.files(), lookup.access(), module, true));
    }
}
