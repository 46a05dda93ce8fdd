package dev.hotgraft.spi.memory;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.symbol.GameFunction;

/** Views and calls for one mod. */
public interface GameAccess extends Memory {

    /** See {@link GameFunction#invoker}. */
    <T> T invoker(GameFunction<T> function);
}
