package dev.hotgraft.x11;

import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.input.InputPort;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.input.InputSource;
import dev.hotgraft.spi.render.Renderer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Routes the events of the game's own windows, unless another source owns those. */
public final class Source implements InputSource {

    /** {@code XSelectInput}. */
    public interface SelectInput {
        int call(@Pointer long display, long window, long mask);
    }

    /** {@code XCloseDisplay}. */
    public interface CloseDisplay {
        int call(@Pointer long display);
    }

    /** {@code XChangeWindowAttributes}. */
    public interface ChangeAttributes {
        int call(@Pointer long display, long window, long which, @Pointer long attributes);
    }

    private static final int MOST_UNREAD = 1000;
    private static final long CHANGES_EVENT_MASK = 1 << 11;
    private static final int ATTRIBUTES_EVENT_MASK = 72;

    private final Library xlib;
    private final InputPort port;
    private final Keyboard keyboard;
    private final Mouse mouse;
    private volatile @Nullable GameWindow window;
    private long passedOver;
    private boolean hooked;
    private @Nullable Selection selection;

    Source(Library xlib, InputRouter router, Host host) {
        this.xlib = xlib;
        this.port = xlib.keep(router.connect(this));
        this.keyboard = new Keyboard(xlib, port);
        this.mouse = new Mouse(xlib, port, host);
    }

    /**
     * Returns whether the game gets the event.
     *
     * @param takesAll whether the game takes events of any kind, so that more of them would not pile up
     */
    boolean route(long display, long event, boolean takesAll) {
        int type = XEvent.type(event);
        GameWindow known = window;
        if (type == XEvent.GENERIC) {
            // A game gets raw motion whatever window the pointer is in.
            return known == null || known.display() != display || !mouse.gameHoldsIt() || !XEvent.isPointerInput(event);
        }
        long id = XEvent.window(event);
        if (!GameWindow.belongsTo(display, id)) {
            return true;
        }
        if (port.isOwnedElsewhere(id)) {
            if (known != null && known.id() == id) {
                replaceWindow(null);
            }
            return true;
        }
        consider(display, id, type);
        if (window instanceof GameWindow main
                && main.display() == display
                && (takesAll || (int) xlib.function("XQLength").call(display) > MOST_UNREAD)) {
            main.widen(takesAll);
        }
        boolean forGame = deliver(display, event, type);
        routingChanged();
        return forGame
                && (!(window instanceof GameWindow main)
                        || main.id() != id
                        || main.wouldHaveHad(event, mouse.grabMask(display)));
    }

    private boolean deliver(long display, long event, int type) {
        return switch (type) {
            case XEvent.KEY_PRESS ->
                keyboard.press(display, event, !(window instanceof GameWindow main) || main.getsKeyReleases());
            case XEvent.KEY_RELEASE -> keyboard.release(display, event);
            case XEvent.BUTTON_PRESS, XEvent.BUTTON_RELEASE -> mouse.button(event, type == XEvent.BUTTON_PRESS);
            case XEvent.MOTION -> port.motion(XEvent.x(event), XEvent.y(event));
            case XEvent.FOCUS_OUT -> {
                port.focusLost();
                yield true;
            }
            default -> true;
        };
    }

    /** The game's window is the one that was last shown or typed in. */
    private void consider(long display, long id, int type) {
        GameWindow known = window;
        boolean prominent = type == XEvent.MAP || type == XEvent.FOCUS_IN || type == XEvent.KEY_PRESS;
        boolean worthLook = known == null
                ? prominent || type == XEvent.EXPOSE || type == XEvent.CONFIGURE || type == XEvent.MOTION
                : prominent && known.id() != id;
        if (worthLook && (id != passedOver || type == XEvent.MAP || type == XEvent.EXPOSE)) {
            GameWindow found = GameWindow.adopt(xlib, display, id);
            passedOver = found == null ? id : 0;
            if (found != null) {
                replaceWindow(found);
                xlib.together(this::hookOnce);
            }
        }
    }

    private void replaceWindow(@Nullable GameWindow next) {
        GameWindow before = window;
        window = next;
        if (before != null) {
            mouse.lend(before, false);
            before.widen(false);
        }
    }

    private void hookOnce() {
        if (hooked) {
            return;
        }
        hooked = true;
        keyboard.hookPolling();
        mouse.hookPolling();
        xlib.hookIfPossible(
                "XSelectInput",
                SelectInput.class,
                next -> (display, id, mask) -> next.call(
                        display, id, window instanceof GameWindow main && main.id() == id ? main.select(mask) : mask));
        xlib.hookIfPossible(
                "XChangeWindowAttributes", ChangeAttributes.class, next -> (display, id, which, attributes) -> {
                    int result = next.call(display, id, which, attributes);
                    if ((which & CHANGES_EVENT_MASK) != 0 && window instanceof GameWindow main && main.id() == id) {
                        main.call(
                                "XSelectInput", id, main.select(RawMemory.getLong(attributes + ATTRIBUTES_EVENT_MASK)));
                    }
                    return result;
                });
        xlib.hook("XCloseDisplay", CloseDisplay.class, next -> display -> {
            if (window instanceof GameWindow main && main.display() == display) {
                replaceWindow(null);
            }
            mouse.forgetGrabOn(display);
            return next.call(display);
        });
    }

    @Override
    public String name() {
        return "X11";
    }

    @Override
    public boolean hasWindow() {
        return window != null;
    }

    @Override
    public boolean gameHoldsMouse() {
        return mouse.gameHoldsIt();
    }

    @Override
    public Renderer.Size size() {
        return window instanceof GameWindow main ? main.size() : new Renderer.Size(0, 0);
    }

    @Override
    public void routingChanged() {
        if (window instanceof GameWindow main) {
            mouse.lend(main, port.isOverlayOpen());
        }
    }

    private Optional<Selection> selection() {
        if (selection == null && window instanceof GameWindow main) {
            selection = Selection.open(xlib, main.display());
        }
        return Optional.ofNullable(selection);
    }

    @Override
    public String clipboard() {
        return selection().map(Selection::read).orElse("");
    }

    @Override
    public void copy(String text) {
        selection().ifPresent(clipboard -> clipboard.offer(text));
    }

    void close(boolean stillLoaded) {

        if (stillLoaded) {
            replaceWindow(null);
            Optional.ofNullable(selection).ifPresent(Selection::close);
        }
    }
}
