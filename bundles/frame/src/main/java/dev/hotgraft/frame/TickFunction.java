package dev.hotgraft.frame;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.AmbiguousSymbolException;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.spi.frame.FrameSource;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.symbol.Profiles;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The source of frames in a game whose profile names the function that it calls once a frame. */
@Component(
        immediate = true,
        service = {})
public final class TickFunction {
    private final Log log;
    private final Profiles profiles;
    private final Symbols symbols;
    private final Hooks hooks;
    private final GameLoop loop;
    private final List<Registration> changes;
    private long followed;
    private List<Registration> placed = List.of();

    @Activate
    public TickFunction(
            @Reference Host host,
            @Reference Modules modules,
            @Reference Profiles profiles,
            @Reference Symbols symbols,
            @Reference Hooks hooks,
            @Reference GameLoop loop) {
        this.log = host.log("frame");
        this.profiles = profiles;
        this.symbols = symbols;
        this.hooks = hooks;
        this.loop = loop;
        this.changes = List.of(profiles.onChange(this::follow), modules.onChange(this::follow));
        follow();
    }

    @Deactivate
    synchronized void close() {
        changes.forEach(Registration::close);
        unhook();
    }

    private synchronized void follow() {
        try {
            Optional<GameFunction<Untyped>> tick =
                    profiles.tick().map(named -> symbols.in(named.module()).function(named.function(), Untyped.class));
            long address = tick.map(GameFunction::address).orElse(0L);
            if (address != followed) {
                unhook();
                tick.ifPresent(this::hook);
                followed = address;
            }
        } catch (HookException | MissingSymbolException | AmbiguousSymbolException | IllegalArgumentException e) {
            unhook();
            log.warn("The profile's tick cannot be used: " + e.getMessage());
        }
    }

    private void unhook() {
        placed.forEach(Registration::close);
        placed = List.of();
        followed = 0;
    }

    private void hook(GameFunction<Untyped> function) {
        FrameSource source = loop.openSource(function.name(), FrameSource.Rank.TICK_FUNCTION);
        // Ahead of all mods, so that none can take frames away from the others by skipping the function.
        placed = List.of(source, hooks.priority(Integer.MAX_VALUE).before(function, _ -> source.tick()));
    }
}
