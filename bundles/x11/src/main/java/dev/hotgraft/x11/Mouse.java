package dev.hotgraft.x11;

import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.input.InputPort;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Button events, and the loan of the pointer to the overlay. The game's grab and warps wait until that ends. */
public final class Mouse {

    /** {@code XGrabPointer}. */
    public interface GrabPointer {
        int call(
                @Pointer long display,
                long window,
                int ownerEvents,
                int mask,
                int pointerMode,
                int keyboardMode,
                long confineTo,
                long cursor,
                long time);
    }

    /** {@code XUngrabPointer}. */
    public interface UngrabPointer {
        int call(@Pointer long display, long time);
    }

    /** {@code XWarpPointer}. */
    public interface WarpPointer {
        int call(@Pointer long display, long from, long to, int fromX, int fromY, int width, int height, int x, int y);
    }

    /** {@code XQueryPointer}. */
    public interface QueryPointer {
        int call(
                @Pointer long display,
                long window,
                @Pointer long root,
                @Pointer long child,
                @Pointer long rootX,
                @Pointer long rootY,
                @Pointer long x,
                @Pointer long y,
                @Pointer long state);
    }

    private record Grab(
            long window, int ownerEvents, int mask, int pointerMode, int keyboardMode, long confineTo, long cursor) {}

    /** A place in a window. */
    record Warp(long window, int x, int y) {}

    private static final int GRAB_SUCCESS = 0;
    private static final int FIRST_BUTTON_BIT = 1 << 8;
    private static final List<MouseButton> MAIN_BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.MIDDLE, MouseButton.RIGHT);

    private final Library xlib;
    private final InputPort port;
    /** The display whose pointer is lent, or 0. */
    private final AtomicLong lentOn = new AtomicLong();

    /** By display. They outlast a restart of this bundle, after which the game would not grab again. */
    private final Map<Long, Grab> grabs;

    private @Nullable Warp lentAt;
    private volatile @Nullable Warp warp;

    Mouse(Library xlib, InputPort port, Host host) {
        this.grabs = host.lasting("x11.grabs", ConcurrentHashMap::new);
        this.xlib = xlib;
        this.port = port;
        // From the start, since the server cannot be asked for a grab's details.
        xlib.hookIfPossible(
                "XGrabPointer",
                GrabPointer.class,
                next -> (display, window, ownerEvents, mask, pointerMode, keyboardMode, confineTo, cursor, time) -> {
                    int result = isLent(display)
                            ? GRAB_SUCCESS
                            : next.call(
                                    display,
                                    window,
                                    ownerEvents,
                                    mask,
                                    pointerMode,
                                    keyboardMode,
                                    confineTo,
                                    cursor,
                                    time);
                    if (result == GRAB_SUCCESS) {
                        grabs.put(
                                display,
                                new Grab(window, ownerEvents, mask, pointerMode, keyboardMode, confineTo, cursor));
                    }
                    return result;
                });
        xlib.hookIfPossible("XUngrabPointer", UngrabPointer.class, next -> (display, time) -> {
            forgetGrabOn(display);
            return isLent(display) ? 1 : next.call(display, time);
        });
    }

    private boolean isLent(long display) {
        return lentOn.get() == display;
    }

    void forgetGrabOn(long display) {
        grabs.remove(display);
    }

    /** Whether the game believes that it has the pointer which is lent. */
    boolean gameHoldsIt() {
        return lentOn.get() != 0 && (grabs.containsKey(lentOn.get()) || warp != null);
    }

    long grabMask(long display) {
        return grabs.get(display) instanceof Grab held ? held.mask() : 0;
    }

    boolean button(long event, boolean down) {
        port.motion(XEvent.x(event), XEvent.y(event));
        return switch (XEvent.detail(event)) {
            case 1, 2, 3 -> port.button(MAIN_BUTTONS.get(XEvent.detail(event) - 1), down);
            case 4 -> !down || port.wheel(0, 1);
            case 5 -> !down || port.wheel(0, -1);
            case 6 -> !down || port.wheel(-1, 0);
            case 7 -> !down || port.wheel(1, 0);
            case 8 -> port.button(MouseButton.BACK, down);
            case 9 -> port.button(MouseButton.FORWARD, down);
            default -> true;
        };
    }

    void lend(GameWindow window, boolean lent) {
        long wanted = lent ? window.display() : 0;
        if (lentOn.get() != wanted) {
            // Under the display's own lock, so that two threads do not both do it.
            window.quietly(() -> {
                if (lentOn.getAndSet(wanted) != wanted) {
                    if (lent) {
                        take(window);
                    } else {
                        giveBack(window);
                    }
                }
            });
        }
    }

    private void take(GameWindow window) {
        warp = null;
        lentAt = window.pointer();
        if (grabs.containsKey(window.display())) {
            window.call("XUngrabPointer", 0);
        }
        window.cover();
    }

    private void giveBack(GameWindow window) {
        window.uncover();
        // Or a game that steers by the pointer would turn by all that it has moved.
        Warp back = warp == null && grabs.containsKey(window.display()) ? lentAt : warp;
        if (back instanceof Warp last) {
            window.call("XWarpPointer", 0, last.window(), 0, 0, 0, 0, last.x(), last.y());
        }
        if (grabs.get(window.display()) instanceof Grab held) {
            // If the game has freed the cursor since, the second request fails and the first stands.
            for (long cursor : List.of(0L, held.cursor())) {
                window.call(
                        "XGrabPointer",
                        held.window(),
                        held.ownerEvents(),
                        held.mask(),
                        held.pointerMode(),
                        held.keyboardMode(),
                        held.confineTo(),
                        cursor,
                        0);
            }
        }
    }

    void hookPolling() {
        xlib.hookIfPossible(
                "XWarpPointer", WarpPointer.class, next -> (display, from, to, fromX, fromY, width, height, x, y) -> {
                    if (!isLent(display)) {
                        return next.call(display, from, to, fromX, fromY, width, height, x, y);
                    }
                    warp = new Warp(to, x, y);
                    return 1;
                });
        xlib.hookIfPossible(
                "XQueryPointer",
                QueryPointer.class,
                next -> (display, window, root, child, rootX, rootY, x, y, state) -> {
                    int result = next.call(display, window, root, child, rootX, rootY, x, y, state);
                    // A game that steers by the distance from where it put the pointer must find none.
                    if (isLent(display) && warp instanceof Warp last && last.window() == window) {
                        RawMemory.putInt(x, last.x());
                        RawMemory.putInt(y, last.y());
                    }
                    for (int i = 0; i < MAIN_BUTTONS.size(); i++) {
                        if (port.hidesButton(MAIN_BUTTONS.get(i))) {
                            RawMemory.putInt(state, RawMemory.getInt(state) & ~(FIRST_BUTTON_BIT << i));
                        }
                    }
                    return result;
                });
    }
}
