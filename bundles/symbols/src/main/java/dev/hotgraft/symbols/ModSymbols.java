package dev.hotgraft.symbols;

import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.spi.memory.GameAccess;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link Symbols}. */
@Component(service = Symbols.class, scope = ServiceScope.BUNDLE)
public final class ModSymbols implements Symbols {

    private final SymbolIndex index;
    private final GameAccess access;
    private final @Nullable String module;

    @Activate
    public ModSymbols(
            ComponentContext context, @Reference SymbolIndex index, @Reference ServiceReference<GameAccess> access) {
        // Got in the mod's name, so that what is generated for the mod is released with it.
        this(index, context.getUsingBundle().getBundleContext().getService(access), null);
    }

    private ModSymbols(SymbolIndex index, GameAccess access, @Nullable String module) {
        this.index = index;
        this.access = access;
        this.module = module;
    }

    @Override
    public <T> GameFunction<T> function(String name, Class<T> signature) {
        SymbolIndex.Found found = index.find(name, module);
        return switch (found.symbol().kind()) {
            case FUNCTION ->
                new FoundFunction<>(name, found.address(), (int) found.symbol().size(), signature, access);
            case DATA -> throw new IllegalArgumentException(name + " is a variable, not a function");
            case INDIRECT_FUNCTION ->
                throw new IllegalArgumentException(
                        name + " has no code of its own: its library picks one of several functions for it");
        };
    }

    @Override
    public <T> GameFunction<T> functionAt(long address, Class<T> signature) {
        if (address == 0) {
            throw new IllegalArgumentException("There is no function at the address 0");
        }
        return new FoundFunction<>("0x" + Long.toHexString(address), address, 0, signature, access);
    }

    @Override
    public <T> T data(String name, Class<T> view) {
        SymbolIndex.Found found = index.find(name, module);
        if (found.symbol().kind() != Symbol.Kind.DATA) {
            throw new IllegalArgumentException(name + " is a function, not a variable");
        }
        return access.view(found.address(), view);
    }

    @Override
    public long address(String name) {
        return index.find(name, module).address();
    }

    @Override
    public Symbols in(String module) {
        return new ModSymbols(index, access, module);
    }
}
