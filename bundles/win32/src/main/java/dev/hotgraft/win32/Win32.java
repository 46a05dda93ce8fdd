package dev.hotgraft.win32;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.hook.LibraryWatch;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.render.Renderer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Finds the game's window, and follows it when the game replaces it. */
@Component(immediate = true, service = FrameStage.class)
public final class Win32 implements FrameStage {
    private static final int FRAMES_BETWEEN_SEARCHES = 30;

    private final Hooking hooking;
    private final Procedures procedures;
    private final Source source;
    private final Gamepads gamepads;
    private final GameLoop loop;
    private final Log log;
    private long refused;

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    private volatile List<Renderer> renderers = List.of();

    @Activate
    public Win32(
            @Reference Host host,
            @Reference Log log,
            @Reference Modules modules,
            @Reference CodeMemory memory,
            @Reference Symbols symbols,
            @Reference Hooks hooks,
            @Reference GameLoop loop,
            @Reference InputRouter router) {
        this.loop = loop;
        this.log = log;
        this.hooking = new Hooking(symbols, hooks, log);
        this.procedures = new Procedures(host, memory, hooking);
        this.source = new Source(router, hooking, loop, this::pictureSize);
        this.gamepads = new Gamepads(new LibraryWatch.Services(modules, symbols, hooks, log), source.port());
    }

    @Deactivate
    void close() {
        procedures.close();
        gamepads.close();
        hooking.close();
        source.close();
    }

    @Override
    public Phase phase() {
        return Phase.INPUT;
    }

    @Override
    public void run(Frame frame) {
        Renderer renderer = Renderer.inUse(renderers);
        long wanted = renderer != null
                ? renderer.window()
                : frame.number() % FRAMES_BETWEEN_SEARCHES == 1 ? activeWindow() : 0;
        if (wanted != 0 && wanted != source.window() && wanted != refused && wanted != source.lostWindow()) {
            adopt(wanted);
        }
        gamepads.deliver();
    }

    private void adopt(long window) {
        refused = window;
        if (User32.call("IsWindow", window) != 0) {
            try {
                hooking.hooks.together(() -> {
                    procedures.listenTo(window, Messages.WANTED, source.messages()::handle);
                    source.adopt(window);
                });
                refused = 0;
                loop.windowOpened();
            } catch (HookException e) {
                log.warn("The game's window gives no input: " + e.getMessage());
            }
        }
    }

    private Renderer.@Nullable Size pictureSize() {
        return Renderer.inUse(renderers) instanceof Renderer renderer ? renderer.size() : null;
    }

    /** For a game that ticks, but draws in a way that no renderer knows. */
    private static long activeWindow() {
        return User32.function("GetActiveWindow").call();
    }
}
