package dev.hotgraft.api.symbol;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.memory.Pointer;

/**
 * A function of the game, with the Java interface that stands for its signature. It comes from {@link Symbols}, and
 * mods do not implement it. If the game unloads its library and loads that again, it is looked for anew.
 */
public interface GameFunction<T> {

    String name();

    /**
     * Where its code is.
     *
     * @throws MissingSymbolException while its library is not loaded
     */
    @Pointer
    long address();

    Class<T> signature();

    /**
     * Returns an object that calls the function, hooks included.
     *
     * <p>The game may be called on the game thread and from hook handlers. Anywhere else the call throws
     * {@link WrongThreadException}. If the game throws or crashes, the call throws {@link GameException}.
     */
    T invoker();
}
