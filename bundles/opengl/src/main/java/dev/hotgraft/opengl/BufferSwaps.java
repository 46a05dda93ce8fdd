package dev.hotgraft.opengl;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.spi.frame.FrameSource;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.hook.LibraryWatch;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Ticks, and then paints, when the game swaps buffers through GLX or EGL.
 *
 * <p>The hook is on the library's own function, so it makes no difference whether the game linked to that, used
 * {@code dlsym} or asked {@code glXGetProcAddress}.
 */
@Component(
        immediate = true,
        service = {})
public final class BufferSwaps {

    /** {@code glXSwapBuffers}, which returns nothing, and {@code eglSwapBuffers}, whose result passes untouched. */
    public interface SwapBuffers {
        void call(@Pointer long display, @Pointer long surface);
    }

    private final GameLoop loop;
    private final GlRenderer renderer;
    private final List<LibraryWatch> watches;

    @Activate
    public BufferSwaps(
            @Reference Log log,
            @Reference Modules modules,
            @Reference Symbols symbols,
            @Reference Hooks hooks,
            @Reference GameLoop loop,
            @Reference GlRenderer renderer) {
        this.loop = loop;
        this.renderer = renderer;
        LibraryWatch.Services services = new LibraryWatch.Services(modules, symbols, hooks, log);
        // Where there is a libGLX, the functions of libGL only lead there.
        this.watches = List.of(
                new LibraryWatch(
                        services, List.of("libGLX.so", "libGL.so"), library -> attach(new Binding.Glx(library))),
                new LibraryWatch(services, List.of("libEGL.so"), library -> attach(new Binding.Egl(library))),
                new LibraryWatch(
                        services, List.of("opengl32.dll"), library -> attachOnWindows(new Wgl(library), modules)));
    }

    @Deactivate
    void close() {
        watches.forEach(LibraryWatch::close);
    }

    private LibraryWatch.Attachment attach(Binding binding) {
        FrameSource source = binding.library().keep(loop.openSource(binding.name(), FrameSource.Rank.BUFFER_SWAP));
        binding.library().hook(binding.swapFunction(), SwapBuffers.class, next -> (display, surface) -> {
            frame(source, binding, display, surface);
            next.call(display, surface);
        });
        return stillLoaded -> renderer.forget(binding, stillLoaded);
    }

    /** Wine's Direct3D is built on OpenGL, and its swaps are not the game's frames. */
    private LibraryWatch.Attachment attachOnWindows(Wgl binding, Modules modules) {
        FrameSource source = binding.library().keep(loop.openSource(binding.name(), FrameSource.Rank.BUFFER_SWAP));
        binding.library().before(binding.swapFunction(), call -> {
            if (!isIn("wined3d.dll", call.caller(), modules.loaded())) {
                frame(source, binding, 0, Wgl.windowOf(call.argument(0).asLong()));
            }
        });
        return stillLoaded -> renderer.forget(binding, stillLoaded);
    }

    private static boolean isIn(String library, long address, List<LoadedModule> loaded) {
        for (int i = 0; i < loaded.size(); i++) {
            if (loaded.get(i).contains(address)) {
                return loaded.get(i).isCalled(library);
            }
        }
        return false;
    }

    private void frame(FrameSource source, Binding binding, long display, long surface) {
        boolean isMain = surface != 0 && renderer.notePresent(surface);
        source.tick();
        if (isMain) {
            renderer.present(binding, display);
        }
    }
}
