package dev.hotgraft.api.symbol;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.memory.Pointer;

/** A function of the game, with the Java interface that stands for its signature. */
public interface GameFunction<T> {

    String name();

    @Pointer
    long address();

    /** The length of its code in bytes, or 0 if that is not known. */
    int size();

    Class<T> signature();

    /**
     * Returns an object that calls the function, hooks included.
     *
     * <p>The game may be called on the game thread and from hook handlers. Anywhere else the call throws
     * {@link WrongThreadException}. If the game throws, the call throws {@link GameException}.
     */
    T invoker();
}
