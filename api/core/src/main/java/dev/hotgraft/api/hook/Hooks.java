package dev.hotgraft.api.hook;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.GameFunction;
import java.util.function.UnaryOperator;

/** Puts a mod's code in the way of the game's functions. */
public interface Hooks {

    /**
     * Replaces a function with a handler, which may call {@code next} to go on to other mods' handlers and the
     * original: once, more often, or not at all.
     *
     * <p>The handler runs on whichever thread called the function, and may call the game from there. {@code next}
     * works only inside the handler. If the handler throws, its mod is stopped, and the call goes on as if the mod
     * were absent. Mods are entered in the order of their IDs.
     *
     * <p>Hooks that are made while a mod starts go live together, once it has started.
     *
     * @param handler called once, now, to make the handler from {@code next}
     * @throws HookException if the function cannot be hooked; no byte of it has then changed
     */
    <T> Registration around(GameFunction<T> function, UnaryOperator<T> handler);
}
