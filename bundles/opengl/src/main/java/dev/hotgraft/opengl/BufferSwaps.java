package dev.hotgraft.opengl;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.spi.frame.FrameSource;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Ticks when the game swaps buffers through GLX or EGL.
 *
 * <p>The hook is on the library's own function, so it makes no difference whether the game linked to that, used
 * {@code dlsym} or asked {@code glXGetProcAddress}.
 */
@Component(immediate = true, service = StatusSection.class)
public final class BufferSwaps implements StatusSection {

    /** {@code glXSwapBuffers}, which returns nothing, and {@code eglSwapBuffers}, whose result passes untouched. */
    public interface SwapBuffers {
        void call(@Pointer long display, @Pointer long surface);
    }

    /** Of its libraries, the first that is loaded has the function that the others lead to. */
    private record Api(String name, String function, List<String> libraries) {}

    private record Hooked(LoadedModule library, List<Registration> registrations) {}

    private static final List<Api> APIS = List.of(
            new Api("GLX", "glXSwapBuffers", List.of("libGLX.so", "libGL.so")),
            new Api("EGL", "eglSwapBuffers", List.of("libEGL.so")));

    private final Log log;
    private final Modules modules;
    private final Symbols symbols;
    private final Hooks hooks;
    private final GameLoop loop;
    private final Registration moduleChanges;
    private final Map<String, Hooked> hooked = new HashMap<>();
    private boolean swapped;

    @Activate
    public BufferSwaps(
            @Reference Log log,
            @Reference Modules modules,
            @Reference Symbols symbols,
            @Reference Hooks hooks,
            @Reference GameLoop loop) {
        this.log = log;
        this.modules = modules;
        this.symbols = symbols;
        this.hooks = hooks;
        this.loop = loop;
        this.moduleChanges = modules.onChange(this::followLibraries);
        followLibraries();
    }

    @Deactivate
    synchronized void close() {
        moduleChanges.close();
        APIS.forEach(this::unhook);
    }

    private synchronized void followLibraries() {
        for (Api api : APIS) {
            LoadedModule library = libraryOf(api);
            Hooked current = hooked.get(api.name());
            if (current == null || !current.library().equals(library)) {
                unhook(api);
                if (library != null) {
                    hooked.put(api.name(), new Hooked(library, hook(api, library)));
                }
            }
        }
    }

    private @Nullable LoadedModule libraryOf(Api api) {
        for (String name : api.libraries()) {
            for (LoadedModule module : modules.loaded()) {
                if (module.isCalled(name)) {
                    return module;
                }
            }
        }
        return null;
    }

    private List<Registration> hook(Api api, LoadedModule library) {
        FrameSource source = loop.openSource(api.name(), FrameSource.Rank.BUFFER_SWAP);
        try {
            GameFunction<SwapBuffers> swap = symbols.in(library.name()).function(api.function(), SwapBuffers.class);
            return List.of(source, hooks.around(swap, next -> (display, surface) -> {
                swapped = true;
                source.tick();
                next.call(display, surface);
            }));
        } catch (HookException | MissingSymbolException e) {
            log.warn("Mods get no frames from " + library.name() + ": " + e.getMessage());
            return List.of(source);
        }
    }

    private void unhook(Api api) {
        Hooked gone = hooked.remove(api.name());
        if (gone != null) {
            gone.registrations().forEach(Registration::close);
        }
    }

    @Override
    public void report(Map<String, Object> status) {
        if (swapped) {
            status.put("renderer", "opengl");
        }
    }
}
