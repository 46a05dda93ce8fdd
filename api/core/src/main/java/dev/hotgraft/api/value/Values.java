package dev.hotgraft.api.value;

import java.util.function.Consumer;

/**
 * A pool of native things that are released at the end of the frame, whatever has happened. One that a hook handler
 * made lasts at least until that hooked call has returned.
 *
 * <p>Use it on the game thread or in a handler. Anywhere else it throws {@link WrongThreadException}.
 */
public interface Values {

    /** Zeroed memory, aligned for any struct. */
    Block allocate(int size);

    /** A C string in UTF-8. */
    Block text(String text);

    /**
     * Takes charge of something of the game's.
     *
     * @param release runs once, on the game thread or in {@link Value#close}, and may call the game
     */
    <T> Value<T> adopt(T thing, Consumer<? super T> release);
}
