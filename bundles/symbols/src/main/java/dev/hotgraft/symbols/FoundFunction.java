package dev.hotgraft.symbols;

import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.memory.GameAccess;
import org.jspecify.annotations.Nullable;

/** A function with its signature checked. Its invoker is made on first use, since most are only hooked. */
final class FoundFunction<T> implements GameFunction<T> {

    private final String name;
    private final long address;
    private final int size;
    private final Class<T> signature;
    private final GameAccess access;
    private volatile @Nullable T invoker;

    FoundFunction(String name, long address, int size, Class<T> signature, GameAccess access) {
        Signature.of(Signature.methodOf(signature));
        this.name = name;
        this.address = address;
        this.size = size;
        this.signature = signature;
        this.access = access;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long address() {
        return address;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Class<T> signature() {
        return signature;
    }

    @Override
    public T invoker() {
        T made = invoker;
        if (made == null) {
            made = access.invoker(this);
            invoker = made;
        }
        return made;
    }
}
