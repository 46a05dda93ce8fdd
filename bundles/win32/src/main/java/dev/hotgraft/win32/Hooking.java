package dev.hotgraft.win32;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Hooks on the system's functions, by where they really are: many that a DLL exports only lead to another. */
final class Hooking implements Registration {
    final Hooks hooks;
    private final Symbols symbols;
    private final Log log;
    private final List<Registration> placed = new CopyOnWriteArrayList<>();

    Hooking(Symbols symbols, Hooks hooks, Log log) {
        this.symbols = symbols;
        this.hooks = hooks;
        this.log = log;
    }

    GameFunction<Procedures.Procedure> procedureAt(long address) {
        return symbols.functionAt(address, Procedures.Procedure.class);
    }

    private GameFunction<Untyped> at(long address) {
        return symbols.functionAt(address, Untyped.class);
    }

    void before(String name, Consumer<Invocation> handler) {
        place(() -> hooks.before(at(User32.function(name).address()), handler));
    }

    void after(String name, Consumer<Invocation> handler) {
        place(() -> hooks.after(at(User32.function(name).address()), handler));
    }

    /** The rest of the input works without any one of them. */
    private void place(Supplier<Registration> hook) {
        try {
            placed.add(hook.get());
        } catch (HookException e) {
            log.warn(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void close() {
        hooks.together(() -> placed.forEach(Registration::close));
    }
}
