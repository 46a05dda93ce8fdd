package dev.hotgraft.x11;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.render.Renderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A top-level window of the game. It may have been destroyed, so every request about it has its errors ignored. */
final class GameWindow {

    private static final long OWN_MASK = XEvent.KEY_PRESS_MASK
            | XEvent.KEY_RELEASE_MASK
            | XEvent.BUTTON_PRESS_MASK
            | XEvent.BUTTON_RELEASE_MASK
            | XEvent.MOTION_MASK
            | XEvent.FOCUS_MASK;

    private static final int DISPLAY_RESOURCE_BASE = 40;
    private static final int DISPLAY_RESOURCE_MASK = 48;
    private static final int ATTRIBUTES_BYTES = 136;
    private static final int WIDTH = 8;
    private static final int HEIGHT = 12;
    private static final int CLASS = 40;
    private static final int MAP_STATE = 92;
    private static final int ALL_MASKS = 96;
    private static final int YOUR_MASK = 104;
    private static final int INPUT_OUTPUT = 1;
    private static final int INPUT_ONLY = 2;
    private static final int VIEWABLE = 2;

    private final Library xlib;
    private final long display;
    private final long id;
    private long addableMask;
    private volatile long addedMask;
    private volatile long gameMask;
    private long cover;

    private GameWindow(Library xlib, long display, long id) {
        this.xlib = xlib;
        this.display = display;
        this.id = id;
    }

    /** Whether this connection made the window. Its IDs are a range, at a place that Xlib's headers fix. */
    static boolean belongsTo(long display, long id) {
        return (id & ~RawMemory.getLong(display + DISPLAY_RESOURCE_MASK))
                == RawMemory.getLong(display + DISPLAY_RESOURCE_BASE);
    }

    /**
     * Returns null unless it is a top-level window on show.
     */
    static @Nullable GameWindow adopt(Library xlib, long display, long id) {
        GameWindow window = new GameWindow(xlib, display, id);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment attributes = window.attributes(arena);
            if (attributes.get(JAVA_INT, CLASS) != INPUT_OUTPUT
                    || attributes.get(JAVA_INT, MAP_STATE) != VIEWABLE
                    || belongsTo(display, window.parent(arena))) {
                return null;
            }
            long mask = attributes.get(JAVA_LONG, YOUR_MASK);
            // Only one client may have a window's presses.
            long taken = attributes.get(JAVA_LONG, ALL_MASKS) & ~mask & XEvent.BUTTON_PRESS_MASK;
            window.addableMask = OWN_MASK & ~taken;
            window.gameMask = mask;
            return window;
        }
    }

    long display() {
        return display;
    }

    long id() {
        return id;
    }

    /** Asks for the input events that the game has not, or stops doing so. */
    void widen(boolean wide) {
        long wanted = wide ? addableMask : 0;
        if (wanted != addedMask) {
            addedMask = wanted;
            quietly(() -> call("XSelectInput", id, select(gameMask)));
        }
    }

    boolean getsKeyReleases() {
        return ((gameMask | addedMask) & XEvent.KEY_RELEASE_MASK) != 0;
    }

    /** Notes the mask that the game wants, and returns the one to give the server. */
    long select(long mask) {
        gameMask = mask;
        return mask | addedMask;
    }

    /** Whether the game would have had this event of this window without Hotgraft. */
    boolean wouldHaveHad(long event, long grabMask) {
        int type = XEvent.type(event);
        boolean ofCover = type >= XEvent.CREATE && type <= XEvent.MAP && XEvent.subject(event) == cover;
        return !ofCover && (addedMask == 0 || XEvent.isSelectedBy(event, gameMask | grabMask));
    }

    Renderer.Size size() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment attributes = attributes(arena);
            return new Renderer.Size(attributes.get(JAVA_INT, WIDTH), attributes.get(JAVA_INT, HEIGHT));
        }
    }

    /** Where the pointer is in it. */
    Mouse.Warp pointer() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment results = arena.allocate(JAVA_LONG, 3);
            long unused = results.address();
            call("XQueryPointer", id, unused, unused, unused, unused, unused + 8, unused + 16, unused);
            return new Mouse.Warp(id, results.get(JAVA_INT, 8), results.get(JAVA_INT, 16));
        }
    }

    private MemorySegment attributes(Arena arena) {
        MemorySegment attributes = arena.allocate(ATTRIBUTES_BYTES, Long.BYTES);
        quietly(() -> call("XGetWindowAttributes", id, attributes.address()));
        return attributes;
    }

    private long parent(Arena arena) {
        MemorySegment results = arena.allocate(JAVA_LONG, 4);
        long at = results.address();
        quietly(() -> call("XQueryTree", id, at, at + 8, at + 16, at + 24));
        xlib.function("XFree").call(results.getAtIndex(JAVA_LONG, 2));
        return results.getAtIndex(JAVA_LONG, 1);
    }

    /** Hides the system's cursor under an invisible child, since the game's own cursor cannot be read and put back. */
    void cover() {
        try (Arena arena = Arena.ofConfined()) {
            long zeros = arena.allocate(JAVA_LONG, 2).address();
            long bitmap = call("XCreateBitmapFromData", id, zeros, 1, 1);
            long cursor = call("XCreatePixmapCursor", bitmap, bitmap, zeros, zeros, 0, 0);
            cover = call("XCreateWindow", id, 0, 0, Short.MAX_VALUE, Short.MAX_VALUE, 0, 0, INPUT_ONLY, 0, 0, 0);
            call("XDefineCursor", cover, cursor);
            call("XMapWindow", cover);
            call("XFreeCursor", cursor);
            call("XFreePixmap", bitmap);
        }
    }

    void uncover() {
        call("XDestroyWindow", cover);
    }

    /** Calls a function of Xlib with this display before the other arguments. */
    long call(String function, long... arguments) {
        return xlib.function(function)
                .callWith(LongStream.concat(LongStream.of(display), Arrays.stream(arguments))
                        .toArray());
    }

    /** Xlib's own error handler ends the game. The game's earlier errors are still its own to get. */
    void quietly(Runnable requests) {
        call("XLockDisplay");
        call("XSync", 0);
        // A handler's arguments and result do not matter, so any harmless function will do.
        long handler = xlib.function("XSetErrorHandler")
                .call(NativeFunction.ofC("getpid").address());
        try {
            requests.run();
            call("XSync", 0);
        } finally {
            xlib.function("XSetErrorHandler").call(handler);
            call("XUnlockDisplay");
        }
    }
}
