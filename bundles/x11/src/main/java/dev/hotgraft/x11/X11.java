package dev.hotgraft.x11;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.spi.hook.LibraryWatch;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.platform.Modules;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Attaches to Xlib whenever the game has it loaded. */
@Component(
        immediate = true,
        service = {})
public final class X11 {

    private final LibraryWatch watch;

    @Activate
    public X11(
            @Reference Host host,
            @Reference Log log,
            @Reference Modules modules,
            @Reference Symbols symbols,
            @Reference Hooks hooks,
            @Reference InputRouter router) {
        watch = new LibraryWatch(
                new LibraryWatch.Services(modules, symbols, hooks, log),
                List.of("libX11.so"),
                xlib -> new EventHooks(xlib, router, host));
    }

    @Deactivate
    void close() {
        watch.close();
    }
}
