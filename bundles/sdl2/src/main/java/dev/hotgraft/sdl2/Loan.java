package dev.hotgraft.sdl2;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.input.InputPort;
import java.lang.foreign.Arena;
import java.util.List;

/**
 * Lends the pointer and text input to the open overlay. Meanwhile the game sets and reads its own wishes, which take
 * effect when the loan ends. The hooks for that are placed when they are first needed.
 */
public final class Loan {

    /** A function that takes and returns an {@code int}. */
    public interface Setter {
        int call(int value);
    }

    /** A function that returns an {@code int}. */
    public interface Getter {
        int call();
    }

    /** {@code SDL_GetMouseState} and {@code SDL_GetRelativeMouseState}. */
    public interface MouseState {
        int call(@Pointer long x, @Pointer long y);
    }

    /** {@code SDL_SetWindowGrab} and {@code SDL_SetWindowMouseGrab}. */
    public interface SetGrab {
        void call(@Pointer long window, int grabbed);
    }

    /** {@code SDL_WarpMouseInWindow}. */
    public interface Warp {
        void call(@Pointer long window, int x, int y);
    }

    private static final int QUERY = -1;
    private static final int WINDOW_MOUSE_GRABBED = 0x100;

    private final Library sdl;
    private final InputPort port;
    private final Windows windows;
    private boolean hooked;
    private volatile boolean lent;

    // What the game believes while the loan lasts.
    private volatile boolean relative;
    private volatile boolean grabbed;
    private volatile boolean warps;
    private volatile boolean cursorShown;
    private volatile boolean textInput;
    private volatile int mouseX;
    private volatile int mouseY;

    Loan(Library sdl, InputPort port, Windows windows) {
        this.sdl = sdl;
        this.port = port;
        this.windows = windows;
    }

    boolean gameHoldsMouse() {
        return lent && (relative || grabbed || warps);
    }

    boolean gameWantsText() {
        return !lent || textInput;
    }

    void follow() {
        boolean open = port.isOverlayOpen();
        if (!hooked && (open || port.isPicking())) {
            hooked = true;
            sdl.together(() -> {
                hookWishes();
                hookPolling();
            });
        }
        if (!open) {
            giveBack();
        } else if (!lent && windows.current() != 0) {
            take();
        }
    }

    private int call(String function, long argument) {
        return (int) sdl.function(function).call(argument);
    }

    private void setGrab(long window, boolean on) {
        sdl.function(sdl.has("SDL_SetWindowMouseGrab") ? "SDL_SetWindowMouseGrab" : "SDL_SetWindowGrab")
                .call(window, on ? 1 : 0);
    }

    private void take() {
        relative = call("SDL_GetRelativeMouseMode", 0) != 0;
        cursorShown = call("SDL_ShowCursor", QUERY) != 0;
        textInput = call("SDL_IsTextInputActive", 0) != 0;
        grabbed = (call("SDL_GetWindowFlags", windows.current()) & WINDOW_MOUSE_GRABBED) != 0;
        warps = false;
        try (Arena arena = Arena.ofConfined()) {
            long position = arena.allocate(JAVA_INT, 2).address();
            sdl.function("SDL_GetMouseState").call(position, position + Integer.BYTES);
            mouseX = RawMemory.getInt(position);
            mouseY = RawMemory.getInt(position + Integer.BYTES);
        }
        apply(false, false, true);
        setGrab(windows.current(), false);
        lent = true;
        windows.reportActual(port);
    }

    void giveBack() {
        if (!lent) {
            return;
        }
        lent = false;
        long window = windows.current();
        // Or the game would turn by all that the pointer has moved.
        if (window != 0 && (warps || grabbed)) {
            sdl.function("SDL_WarpMouseInWindow").call(window, mouseX, mouseY);
        }
        if (window != 0) {
            setGrab(window, grabbed);
        }
        apply(relative, cursorShown, textInput);
        sdl.function("SDL_GetRelativeMouseState").call(0, 0);
    }

    private void apply(boolean relativeMode, boolean showCursor, boolean text) {
        call("SDL_SetRelativeMouseMode", relativeMode ? 1 : 0);
        call("SDL_ShowCursor", showCursor ? 1 : 0);
        if (text != (call("SDL_IsTextInputActive", 0) != 0)) {
            call(text ? "SDL_StartTextInput" : "SDL_StopTextInput", 0);
        }
    }

    private void hookWishes() {
        sdl.hookIfPossible(
                "SDL_GetRelativeMouseMode", Getter.class, next -> () -> lent ? (relative ? 1 : 0) : next.call());
        sdl.hookIfPossible(
                "SDL_IsTextInputActive", Getter.class, next -> () -> lent ? (textInput ? 1 : 0) : next.call());
        sdl.hookIfPossible("SDL_StartTextInput", EventQueue.Action.class, next -> () -> setText(true, next));
        sdl.hookIfPossible("SDL_StopTextInput", EventQueue.Action.class, next -> () -> setText(false, next));
        sdl.hookIfPossible("SDL_SetRelativeMouseMode", Setter.class, next -> on -> {
            relative = on != 0;
            return lent ? 0 : next.call(on);
        });
        sdl.hookIfPossible("SDL_ShowCursor", Setter.class, next -> show -> {
            int before = cursorShown ? 1 : 0;
            cursorShown = show < 0 ? cursorShown : show != 0;
            return lent ? before : next.call(show);
        });
        for (String name : List.of("SDL_SetWindowGrab", "SDL_SetWindowMouseGrab")) {
            sdl.hookIfPossible(name, SetGrab.class, next -> (window, on) -> {
                grabbed = on != 0;
                next.call(window, lent ? 0 : on);
            });
        }
        sdl.hookIfPossible("SDL_WarpMouseInWindow", Warp.class, next -> (window, x, y) -> {
            mouseX = x;
            mouseY = y;
            warps = true;
            if (!lent) {
                next.call(window, x, y);
            }
        });
    }

    private void setText(boolean on, EventQueue.Action next) {
        textInput = on;
        if (!lent) {
            next.call();
        }
    }

    private void hookPolling() {
        sdl.hookIfPossible("SDL_GetMouseState", MouseState.class, next -> (x, y) -> {
            int buttons = next.call(x, y);
            if (port.hidesMotion()) {
                put(x, mouseX);
                put(y, mouseY);
            } else if (x != 0 && y != 0) {
                mouseX = RawMemory.getInt(x);
                mouseY = RawMemory.getInt(y);
            }
            return visible(buttons);
        });
        sdl.hookIfPossible("SDL_GetRelativeMouseState", MouseState.class, next -> (x, y) -> {
            int buttons = next.call(x, y);
            if (port.hidesMotion()) {
                put(x, 0);
                put(y, 0);
            }
            return visible(buttons);
        });
    }

    private static void put(long address, int value) {
        if (address != 0) {
            RawMemory.putInt(address, value);
        }
    }

    private int visible(int buttons) {
        int left = buttons;
        for (int i = 0; i < Events.BUTTONS.size(); i++) {
            if ((buttons & (1 << i)) != 0 && port.hidesButton(Events.BUTTONS.get(i))) {
                left &= ~(1 << i);
            }
        }
        return left;
    }
}
