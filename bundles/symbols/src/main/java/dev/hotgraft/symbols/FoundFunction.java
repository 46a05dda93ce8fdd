package dev.hotgraft.symbols;

import dev.hotgraft.spi.symbol.Place;
import dev.hotgraft.spi.symbol.PlacedFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A function with its signature checked. It is looked for again whenever its library has been unloaded. */
final class FoundFunction<T> implements PlacedFunction<T> {
    private final String name;
    private final Class<T> signature;
    private final Lookup scope;
    private final Supplier<Located> lookUp;

    private volatile @Nullable Located located;
    private volatile @Nullable T invoker;

    /** With nothing {@code located}, the function is looked for when it is first needed. */
    FoundFunction(String name, Class<T> signature, Lookup scope, @Nullable Located located, Supplier<Located> lookUp) {
        scope.access().checkSignature(signature);
        this.name = name;
        this.signature = signature;
        this.scope = scope;
        this.lookUp = lookUp;

        this.located = located;
    }

    private Located located() {
        Located known = located;
        if (known == null || !known.isValid()) {
            known = lookUp.get();
            located = known;
        }
        return known;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long address() {
        return located().address();
    }

    @Override
    public Place place() {
        return located().place();
    }

    @Override
    public boolean isLoaded() {
        Located known = located;
        if (known != null && known.isValid()) {
            return true;
        }
        String module = known != null && known.file() != null ? known.file().name() : scope.module();
        return !scope.files().called(module).isEmpty();
    }

    @Override
    public Class<T> signature() {
        return signature;
    }

    @Override
    public T invoker() {
        T made = invoker;
        if (made == null) {
            made = scope.access().invoker(this, () -> located().target());
            invoker = made;
        }
        return made;
    }

    @Override
    public String toString() {
        return name;
    }
}
