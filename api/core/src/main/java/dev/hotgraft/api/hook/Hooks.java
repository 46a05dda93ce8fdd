package dev.hotgraft.api.hook;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.Search;
import dev.hotgraft.api.symbol.Symbols;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Puts a mod's code in the way of the game's. May be used from any thread.
 *
 * <p>A handler runs on whichever thread made the call, and may call the game from there. If it throws, its mod is
 * stopped, and the call goes on as if the mod were absent. All that a mod places while it starts goes live together,
 * once it has started. What cannot be placed throws {@link HookException}, and no byte has then changed.
 *
 * <p>A hook in a library goes when the game unloads that, and comes back when the game loads it again.
 */
public interface Hooks extends HookOptions<Hooks> {

    /**
     * Replaces a function with a handler, which may call {@code next} to go on to other mods' handlers and the
     * original: once, more often, or not at all. {@code next} works only inside the handler.
     *
     * @param handler called once, now, to make the handler from {@code next}
     */
    <T> Registration around(GameFunction<T> function, UnaryOperator<T> handler);

    /** Runs the handler before each call. It may change the arguments, or skip the function. */
    Registration before(GameFunction<?> function, Consumer<Invocation> handler);

    /** Runs the handler after each call that returns. It may change the result. */
    Registration after(GameFunction<?> function, Consumer<Invocation> handler);

    /** Runs the handler each time that the instruction at this address is about to run. */
    Registration at(@Pointer long address, Consumer<Registers> handler);

    /** The same at the result of a search, which may be one that waits for its {@linkplain Symbols#whenLoaded library}. */
    Registration at(Search instruction, Consumer<Registers> handler);

    /** Counts the function's calls, without entering Java. */
    CallCounter count(GameFunction<?> function);

    /**
     * Makes the function return at once, without entering Java.
     *
     * @param result a number or a boolean, which a {@code void} function ignores
     */
    Registration constant(GameFunction<?> function, Object result);

    /**
     * Returns a copy whose hooks see only the calls in which an integer, boolean or pointer argument has one of these
     * values. Other calls do not enter Java. If this is used more than once, all must hold.
     *
     * @param argument counts from 0
     */
    Hooks when(int argument, long... values);

    /**
     * Replaces bytes of code or data, until the registration ends.
     *
     * @param expected what is there without any mod, in hexadecimal, such as {@code "74 ??"}
     * @param replacement as many bytes, of which {@code ??} leaves one as it is
     */
    Registration patch(@Pointer long address, String expected, String replacement);

    /** The same at the result of a search, which may be one that waits for its {@linkplain Symbols#whenLoaded library}. */
    Registration patch(Search place, String expected, String replacement);

    /** Has all that {@code work} places or closes on this thread take effect in one step, which is much faster. */
    void together(Runnable work);

    /** Like {@link GameFunction#invoker}, but passes over every mod's hooks on this function. */
    <T> T original(GameFunction<T> function);

    /**
     * Makes a function that the game can call, and returns its address. That is valid for ever, and the same each time
     * that this mod uses this name. While the mod is not running, the function does nothing and returns 0.
     */
    @Pointer
    <T> long callback(String name, Class<T> signature, T handler);
}
