package dev.hotgraft.win32;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.input.InputPort;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.input.InputSource;
import dev.hotgraft.spi.render.Renderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game's window, as the router sees it. */
final class Source implements InputSource {
    private static final float USUAL_DPI = 96;

    private final Hooking hooking;
    private final InputPort port;
    private final Keyboard keyboard;
    private final Cursor cursor;
    private final RawInput raw;
    private final Messages messages;
    private final Supplier<Renderer.@Nullable Size> picture;
    private volatile long window;
    private volatile long lost;
    private volatile float scale = 1;
    private volatile Renderer.Size client = new Renderer.Size(0, 0);
    private boolean hooked;

    Source(InputRouter router, Hooking hooking, GameLoop loop, Supplier<Renderer.@Nullable Size> picture) {
        this.hooking = hooking;
        this.picture = picture;
        this.port = router.connect(this);
        this.keyboard = new Keyboard(port);
        this.cursor = new Cursor();
        this.raw = new RawInput(port);
        this.messages = new Messages(this, keyboard, new Mouse(this, port), loop);
    }

    InputPort port() {
        return port;
    }

    Messages messages() {
        return messages;
    }

    long window() {
        return window;
    }

    /** A game with no window pays for none of these hooks. */
    void adopt(long next) {
        window = next;
        measure();
        if (!hooked) {
            hooked = true;
            keyboard.hookPolling(hooking);
            cursor.hook(hooking);
            raw.hook(hooking);
        }
    }

    /** A render thread may present to it once more. */
    long lostWindow() {
        return lost;
    }

    void lose() {
        lost = window;
        window = 0;
        port.focusLost();
    }

    void measure() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment rectangle = arena.allocate(JAVA_INT, 4);
            User32.call("GetClientRect", window, rectangle.address());
            client = new Renderer.Size(rectangle.getAtIndex(JAVA_INT, 2), rectangle.getAtIndex(JAVA_INT, 3));
        }
        scale = Math.max(1, User32.call("GetDpiForWindow", window) / USUAL_DPI);
    }

    /** The picture may have another size than the window, and be stretched over it. */
    boolean moveTo(int x, int y) {
        Renderer.Size inWindow = client;
        Renderer.Size inPicture = size();
        return port.motion(
                x * (float) inPicture.width() / Math.max(1, inWindow.width()),
                y * (float) inPicture.height() / Math.max(1, inWindow.height()));
    }

    @Override
    public String name() {
        return "Win32";
    }

    @Override
    public boolean hasWindow() {
        return window != 0;
    }

    @Override
    public boolean gameHoldsMouse() {
        return cursor.gameHoldsIt();
    }

    @Override
    public Renderer.Size size() {
        return Objects.requireNonNullElse(picture.get(), client);
    }

    @Override
    public float displayScale() {
        return scale * Math.min(1, (float) size().height() / Math.max(1, client.height()));
    }

    @Override
    public void routingChanged() {
        if (hooked) {
            if (port.isOverlayOpen()) {
                reportPointer();
            }
            cursor.lend(port.isOverlayOpen());
            raw.lend(port.isOverlayOpen() || port.isPicking());
        }
    }

    /** The overlay has not followed it while it was closed. */
    private void reportPointer() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment point = arena.allocate(JAVA_INT, 2);
            if (User32.call("GetCursorPos", point.address()) != 0
                    && User32.call("ScreenToClient", window, point.address()) != 0) {
                moveTo(point.getAtIndex(JAVA_INT, 0), point.getAtIndex(JAVA_INT, 1));
            }
        }
    }

    @Override
    public String clipboard() {
        return Clipboard.read(window);
    }

    @Override
    public void copy(String text) {
        Clipboard.write(text);
    }

    void close() {
        if (hooked) {
            if (port.isOverlayOpen()) {
                reportPointer();
            }
            cursor.lend(false);
            raw.lend(false);
        }
        port.close();
    }
}
