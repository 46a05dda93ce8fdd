package dev.hotgraft.spi.memory;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.symbol.GameFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Views and calls for one mod. */
public interface GameAccess extends Memory {

    /** Like {@link #view(long, Class)}, for memory that will be freed. */
    <T> T view(long address, Class<T> type, View.@Nullable Bounds bounds);

    /**
     * Checks the interface of a function.
     *
     * @throws IllegalArgumentException if it has no native counterpart
     */
    void checkSignature(Class<?> type);

    /** See {@link GameFunction#invoker}. The target is asked for at each call. */
    <T> T invoker(GameFunction<T> function, LongSupplier target);
}
