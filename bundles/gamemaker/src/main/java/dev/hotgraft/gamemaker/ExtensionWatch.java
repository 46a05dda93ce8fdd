package dev.hotgraft.gamemaker;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/** Looks on while the runner hands its functions to an extension, which is the only time that they are listed. */
final class ExtensionWatch implements Registration {
    private static final String ENTRY = "YYExtensionInitialise";
    private static final int FREE_VALUE_SLOT = 27;

    private final Modules modules;
    private final Symbols symbols;
    private final Hooks hooks;
    private final LongConsumer onFree;
    private final Set<LoadedModule> seen = new HashSet<>();
    private final List<Registration> placed = new ArrayList<>();

    ExtensionWatch(Modules modules, Symbols symbols, Hooks hooks, LongConsumer onFree) {
        this.modules = modules;
        this.symbols = symbols;
        this.hooks = hooks;
        this.onFree = onFree;
        placed.add(modules.onChange(this::follow));
        follow();
    }

    private synchronized void follow() {
        Path folder = modules.loaded().getFirst().file().getParent();
        for (LoadedModule module : modules.loaded().subList(1, modules.loaded().size())) {
            if (!placed.isEmpty() && module.file().startsWith(folder) && seen.add(module)) {
                try {
                    placed.add(hooks.before(symbols.in(module.name()).function(ENTRY, Untyped.class), this::look));
                } catch (MissingSymbolException | HookException _) {
                    // Most libraries are no such extension, and other routes remain.
                }
            }
        }
    }

    private void look(Invocation call) {
        byte[] slot = new byte[Long.BYTES];
        if (call.argument(1).asInt() > FREE_VALUE_SLOT * Long.BYTES
                && CheckedMemory.tryRead(call.argument(0).asLong() + FREE_VALUE_SLOT * Long.BYTES, slot)) {
            onFree.accept(ByteBuffer.wrap(slot).order(ByteOrder.LITTLE_ENDIAN).getLong());
        }
    }

    @Override
    public synchronized void close() {
        placed.forEach(Registration::close);
        placed.clear();
    }
}
