package dev.hotgraft.direct3d11;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.spi.frame.FrameSource;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.platform.Modules;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Makes each present of a DXGI swap chain a frame, once the game has loaded DXGI. */
@Component(
        immediate = true,
        service = {})
public final class Presents {
    /** Both {@code Present} and {@code Present1}, which alone has the last parameter. */
    public interface Present {
        int call(@Pointer long chain, int interval, int flags, @Pointer long parameters);
    }

    private final Log log;
    private final Modules modules;
    private final Symbols symbols;
    private final Hooks hooks;
    private final D3dRenderer renderer;
    private final FrameSource source;
    private final Registration changes;
    private final Map<Long, Registration> hooked = new HashMap<>();
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    // Making a device takes a while, and not on a thread that is loading a library.
    private final ExecutorService finder = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("hotgraft direct3d").daemon().factory());
    // One of the two methods may call the other.
    private final ThreadLocal<boolean[]> inPresent = ThreadLocal.withInitial(() -> new boolean[1]);

    @Activate
    public Presents(
            @Reference Log log,
            @Reference Modules modules,
            @Reference Symbols symbols,
            @Reference Hooks hooks,
            @Reference GameLoop loop,
            @Reference D3dRenderer renderer) {
        this.log = log;
        this.modules = modules;
        this.symbols = symbols;
        this.hooks = hooks;
        this.renderer = renderer;
        this.source = loop.openSource("DXGI", FrameSource.Rank.BUFFER_SWAP);
        this.changes = modules.onChange(this::follow);
        follow();
        loop.holdUntil(CompletableFuture.runAsync(() -> {}, finder));
    }

    @Deactivate
    synchronized void close() {
        changes.close();
        finder.shutdownNow();
        source.close();
        hooks.together(() -> hooked.values().forEach(Registration::close));
    }

    private void follow() {
        if (hasArrived("dxgi.dll")) {
            finder.execute(() -> find(ThrowAway::ofDirect3d11));
        }
        // Only Wine gives the swap chains of Direct3D 12 methods of their own.
        if (hasArrived("d3d12.dll") && isWine()) {
            finder.execute(() -> find(ThrowAway::ofDirect3d12));
        }
    }

    private boolean hasArrived(String library) {
        return !seen.contains(library)
                && modules.loaded().stream().anyMatch(module -> module.isCalled(library))
                && seen.add(library);
    }

    private boolean isWine() {
        return !symbols.in("ntdll.dll").functions("wine_get_version").isEmpty();
    }

    private void find(Supplier<ThrowAway.Methods> throwAway) {
        try {
            hook(throwAway.get());
        } catch (RuntimeException e) {
            log.warn("The game's frames through DXGI may go unnoticed: " + e.getMessage() + ".");
        }
    }

    private synchronized void hook(ThrowAway.Methods methods) {
        if (finder.isShutdown()) {
            return;
        }
        hooks.together(() -> {
            hooked.computeIfAbsent(methods.present(), this::hookPresent);
            if (methods.present1() != 0) {
                hooked.computeIfAbsent(methods.present1(), this::hookPresent);
            }
            for (long creator : methods.creators()) {
                hooked.computeIfAbsent(
                        creator,
                        address -> hooks.before(symbols.functionAt(address, Untyped.class), _ -> renderer.letGo()));
            }
            hooked.computeIfAbsent(
                    methods.resizeBuffers(),
                    address -> hooks.after(
                            symbols.functionAt(address, Untyped.class),
                            call -> renderer.noteResize(call.argument(0).asLong())));
        });
    }

    private Registration hookPresent(long address) {
        return hooks.around(
                symbols.functionAt(address, Present.class), next -> (chain, interval, flags, parameters) -> {
                    boolean[] nested = inPresent.get();
                    if (nested[0] || (flags & Dxgi.PRESENT_TEST) != 0) {
                        return next.call(chain, interval, flags, parameters);
                    }
                    frame(chain);
                    nested[0] = true;
                    try {
                        return next.call(chain, interval, flags, parameters);
                    } finally {
                        nested[0] = false;
                    }
                });
    }

    private void frame(long chain) {
        boolean isMain = renderer.notePresentOf(chain);
        source.tick();
        if (isMain) {
            renderer.present(chain);
        }
    }
}
