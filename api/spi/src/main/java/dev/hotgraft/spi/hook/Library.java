package dev.hotgraft.spi.hook;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.spi.call.NativeFunction;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One of the game's libraries, as a part of the loader calls and hooks it. Closing it removes the hooks. */
public final class Library implements Registration {

    private final Symbols symbols;
    private final Hooks hooks;
    private final Log log;
    private final Map<String, NativeFunction> functions = new ConcurrentHashMap<>();
    private final List<Registration> placed = new CopyOnWriteArrayList<>();

    Library(Symbols symbols, Hooks hooks, Log log) {
        this.log = log;
        this.symbols = symbols;
        this.hooks = hooks;
    }

    public boolean has(String name) {
        try {
            function(name);
            return true;
        } catch (MissingSymbolException _) {
            return false;
        }
    }

    /**
     * Finds a function, which is a map look-up after the first time.
     *
     * @throws MissingSymbolException if the library has none of that name
     */
    public NativeFunction function(String name) {
        NativeFunction function = functions.get(name);
        if (function == null) {
            function = new NativeFunction(symbols.address(name));
            functions.put(name, function);
        }
        return function;
    }

    /** See {@link Hooks#around}. */
    public <T> void hook(String name, Class<T> signature, UnaryOperator<T> handler) {
        placed.add(hooks.around(symbols.function(name, signature), handler));
    }

    /** See {@link Hooks#before}. */
    public void before(String name, Consumer<Invocation> handler) {
        placed.add(hooks.before(symbols.function(name, Untyped.class), handler));
    }

    /** The same as {@link #hook}, for a function that the library may lack, and that its user can do without. */
    public <T> void hookIfPossible(String name, Class<T> signature, UnaryOperator<T> handler) {
        try {
            if (has(name)) {
                hook(name, signature, handler);
            }
        } catch (HookException e) {
            log.warn(String.valueOf(e.getMessage()));
        }
    }

    /** See {@link Hooks#together}. */
    public void together(Runnable work) {
        hooks.together(work);
    }

    /** Ties something else's end to that of the hooks, so that it ends too if one of them cannot be placed. */
    public <R extends Registration> R keep(R registration) {
        placed.add(registration);
        return registration;
    }

    @Override
    public void close() {
        hooks.together(() -> placed.forEach(Registration::close));
    }
}
