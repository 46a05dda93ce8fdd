package dev.hotgraft.symbols;

import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.spi.memory.GameAccess;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one mod's look-ups see.
 *
 * @param module a file name, or null for the default
 * @param awaited whether the module need not be loaded yet
 */
record Lookup(GameFiles files, GameAccess access, @Nullable String module, boolean awaited) {

    /** The one module to look in. {@code wanted} completes "It needs ...". */
    GameFile file(String wanted) {
        return files.require(module, wanted);
    }

    boolean mustWait() {
        return awaited && files.called(module).isEmpty();
    }

    <T> GameFunction<T> function(String name, Class<T> signature, Supplier<Located> find) {
        return new FoundFunction<>(name, signature, this, mustWait() ? null : find.get(), find);
    }

    /** A function that is known only by where it is, which holds for as long as its file is the same. */
    <T> GameFunction<T> functionIn(GameFile file, String name, long offset, long size, Class<T> signature) {
        return new FoundFunction<>(name, signature, this, Located.entry(file, name, offset, size), () -> {
            GameFile again = files.require(file.name(), name);
            if (!again.fingerprint().equals(file.fingerprint())) {
                throw new MissingSymbolException(
                        "it needs " + name + ", but " + file.name() + " has changed since that was found");
            }
            return Located.entry(again, name, offset, size);
        });
    }
}
