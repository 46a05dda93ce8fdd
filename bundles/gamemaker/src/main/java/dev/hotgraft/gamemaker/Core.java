package dev.hotgraft.gamemaker;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.frame.GameThread;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.value.Values;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.hook.Disassembler;
import dev.hotgraft.spi.hook.Originals;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.platform.Modules;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The core's services, as this bundle has them. */
@Component(service = Core.class)
public final class Core {
    final Host host;
    final Log log;
    final Owners owners;
    final Modules modules;
    final Symbols symbols;
    final Hooks hooks;
    final Originals originals;
    final Disassembler disassembler;
    final GameLoop loop;
    final GameThread gameThread;
    final Values values;
    final Settings settings;

    @Activate
    public Core(
            @Reference Host host,
            @Reference Owners owners,
            @Reference Modules modules,
            @Reference Symbols symbols,
            @Reference Hooks hooks,
            @Reference Originals originals,
            @Reference Disassembler disassembler,
            @Reference GameLoop loop,
            @Reference GameThread gameThread,
            @Reference Values values,
            @Reference Settings settings) {
        this.host = host;
        this.log = host.log("gamemaker");
        this.owners = owners;
        this.modules = modules;
        this.symbols = symbols;
        this.hooks = hooks;
        this.originals = originals;
        this.disassembler = disassembler;
        this.loop = loop;
        this.gameThread = gameThread;
        this.values = values;
        this.settings = settings;
    }
}
