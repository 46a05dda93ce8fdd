package dev.hotgraft.sdl2;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.input.InputPort;
import dev.hotgraft.spi.render.Renderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** SDL's windows. They are kept by ID, since the game may destroy one at any time. */
final class Windows {

    private static final int INIT_VIDEO = 0x20;
    // IDs count up, and a window has events on its way before any of them reaches the game.
    private static final int IDS_AHEAD = 16;
    private static final int WM_INFO_BYTES = 128;
    private static final int WM_INFO_VERSION = 0x060002;
    private static final int WM_SUBSYSTEM = 4;
    private static final int WM_X11_WINDOW = 16;
    private static final int SUBSYSTEM_X11 = 2;

    private final Library sdl;
    private final MemorySegment scratch = Arena.ofAuto().allocate(JAVA_LONG);
    private volatile int latest;
    private volatile int highest;
    private volatile long lastOwned;
    private long lastPosition;

    Windows(Library sdl) {
        this.sdl = sdl;
    }

    /** Reads and frees a string that SDL has allocated. */
    static String takeText(Library sdl, long text) {
        String copy = text == 0 ? "" : RawMemory.text(text);
        sdl.function("SDL_free").call(text);
        return copy;
    }

    void seen(int id) {
        if (id != 0) {
            latest = id;
            highest = Math.max(highest, id);
        }
    }

    boolean anySeen() {
        return latest != 0;
    }

    /** The window with this ID, or 0. */
    long byId(int id) {
        return (int) sdl.function("SDL_WasInit").call(INIT_VIDEO) == 0
                ? 0
                : sdl.function("SDL_GetWindowFromID").call(id);
    }

    /** The window that last had an event, or 0. */
    long current() {
        return byId(latest);
    }

    boolean owns(long x11Window) {
        for (int id = highest + IDS_AHEAD; id > 0 && lastOwned != x11Window; id--) {
            long window = byId(id);
            if (window != 0 && x11WindowOf(window) == x11Window) {
                lastOwned = x11Window;
                seen(id);
            }
        }
        return lastOwned == x11Window;
    }

    private long x11WindowOf(long window) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = arena.allocate(WM_INFO_BYTES, Long.BYTES);
            info.set(JAVA_INT, 0, WM_INFO_VERSION);
            boolean known = (int) sdl.function("SDL_GetWindowWMInfo").call(window, info.address()) != 0;
            return known && info.get(JAVA_INT, WM_SUBSYSTEM) == SUBSYSTEM_X11 ? info.get(JAVA_LONG, WM_X11_WINDOW) : 0;
        }
    }

    /** Tells the port where the pointer is, from an event's position. Returns whether the game gets the motion. */
    boolean report(InputPort port, int eventX, int eventY) {
        long window = current();
        if (window != 0 && (int) sdl.function("SDL_GetRelativeMouseMode").call() != 0) {
            // There is no pointer then, and a click aims at the middle.
            long points = ask("SDL_GetWindowSize", window);
            return report(port, window, first(points) / 2, second(points) / 2);
        }
        // A renderer rewrites the positions in events to its logical size.
        boolean asReported = window != 0 && sdl.function("SDL_GetRenderer").call(window) == 0;
        return asReported ? report(port, window, eventX, eventY) : reportActual(port);
    }

    boolean reportActual(InputPort port) {
        long window = current();
        long position = pointer();
        return window == 0 || report(port, window, first(position), second(position));
    }

    /** For a game that has switched motion events off. */
    void reportIfMoved(InputPort port) {
        long position = pointer();
        if (position != lastPosition) {
            lastPosition = position;
            reportActual(port);
        }
    }

    private boolean report(InputPort port, long window, int x, int y) {
        long points = ask("SDL_GetWindowSize", window);
        long pixels = ask("SDL_GL_GetDrawableSize", window);
        return port.motion(
                Math.round((float) x * first(pixels) / Math.max(first(points), 1)),
                Math.round((float) y * second(pixels) / Math.max(second(points), 1)));
    }

    Renderer.Size size() {
        long pixels = ask("SDL_GL_GetDrawableSize", current());
        return new Renderer.Size(first(pixels), second(pixels));
    }

    // These two return a pair of ints in one long. Nothing is called back under their lock.

    private synchronized long pointer() {
        sdl.function("SDL_GetMouseState").call(scratch.address(), scratch.address() + Integer.BYTES);
        return scratch.get(JAVA_LONG, 0);
    }

    private synchronized long ask(String function, long window) {
        sdl.function(function).call(window, scratch.address(), scratch.address() + Integer.BYTES);
        return scratch.get(JAVA_LONG, 0);
    }

    private static int first(long pair) {
        return (int) pair;
    }

    private static int second(long pair) {
        return (int) (pair >> Integer.SIZE);
    }
}
