package dev.hotgraft.sdl2;

import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.input.InputPort;
import java.util.List;

/** Reads an {@code SDL_Event}, and hands it to the port. */
final class Events {

    static final int BYTES = 56;

    private static final int WINDOW_EVENT = 0x200;
    private static final int KEY_DOWN = 0x300;
    private static final int KEY_UP = 0x301;
    private static final int TEXT_EDITING = 0x302;
    private static final int TEXT_INPUT = 0x303;
    private static final int MOUSE_MOTION = 0x400;
    private static final int MOUSE_BUTTON_DOWN = 0x401;
    private static final int MOUSE_BUTTON_UP = 0x402;
    private static final int MOUSE_WHEEL = 0x403;
    private static final int FOCUS_LOST = 13;
    private static final int WHEEL_FLIPPED = 1;

    private static final int WINDOW_ID = 8;
    private static final int WINDOW_CHANGE = 12;
    private static final int REPEAT = 13;
    private static final int SCANCODE = 16;
    private static final int KEYCODE = 20;
    private static final int MODIFIERS = 24;
    private static final int TEXT = 12;
    private static final int BUTTON = 16;
    private static final int X = 20;
    private static final int Y = 24;
    private static final int WHEEL_X = 16;
    private static final int WHEEL_Y = 20;
    private static final int WHEEL_DIRECTION = 24;

    /** In the order of SDL's numbers, which begin at 1. */
    static final List<MouseButton> BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.MIDDLE, MouseButton.RIGHT, MouseButton.BACK, MouseButton.FORWARD);

    private final InputPort port;
    private final Windows windows;
    private final Loan loan;
    private final Gamepads gamepads;

    Events(InputPort port, Windows windows, Loan loan, Gamepads gamepads) {
        this.port = port;
        this.windows = windows;
        this.loan = loan;
        this.gamepads = gamepads;
    }

    /** Closes up the array over those that the game does not get, and returns how many are left. */
    int routeAll(long array, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long event = array + (long) i * BYTES;
            if (route(event)) {
                RawMemory.slice(array + (long) kept++ * BYTES, BYTES).copyFrom(RawMemory.slice(event, BYTES));
            }
        }
        return kept;
    }

    /** Returns whether the game gets it. */
    synchronized boolean route(long event) {
        int type = RawMemory.getInt(event);
        return switch (type) {
            case WINDOW_EVENT -> windowChanged(event);
            case KEY_DOWN, KEY_UP -> key(event, type == KEY_DOWN);
            case TEXT_INPUT -> port.text(() -> RawMemory.text(event + TEXT)) && loan.gameWantsText();
            case TEXT_EDITING -> port.text(() -> "") && loan.gameWantsText();
            case MOUSE_MOTION -> move(event);
            case MOUSE_BUTTON_DOWN, MOUSE_BUTTON_UP -> button(event, type == MOUSE_BUTTON_DOWN);
            case MOUSE_WHEEL -> wheel(event);
            default -> gamepads.route(type, event);
        };
    }

    private boolean windowChanged(long event) {
        windows.seen(RawMemory.getInt(event + WINDOW_ID));
        if (RawMemory.getByte(event + WINDOW_CHANGE) == FOCUS_LOST) {
            port.focusLost();
        }
        return true;
    }

    private boolean key(long event, boolean down) {
        int scancode = RawMemory.getInt(event + SCANCODE);
        if (scancode <= 0 || scancode >= InputPort.KEY_CODES) {
            return true;
        }
        int modifiers = Keys.modifiers(RawMemory.getShort(event + MODIFIERS));
        if (down && RawMemory.getByte(event + REPEAT) == 0) {
            // The game may have flushed the last release from the queue.
            port.keyUp(scancode, modifiers);
        }
        return down
                ? port.keyDown(scancode, Keys.of(scancode, RawMemory.getInt(event + KEYCODE)), modifiers)
                : port.keyUp(scancode, modifiers);
    }

    private boolean move(long event) {
        windows.seen(RawMemory.getInt(event + WINDOW_ID));
        return windows.report(port, RawMemory.getInt(event + X), RawMemory.getInt(event + Y));
    }

    private boolean button(long event, boolean down) {
        int number = RawMemory.getByte(event + BUTTON);
        move(event);
        return number < 1 || number > BUTTONS.size() || port.button(BUTTONS.get(number - 1), down);
    }

    private boolean wheel(long event) {
        int sign = RawMemory.getInt(event + WHEEL_DIRECTION) == WHEEL_FLIPPED ? -1 : 1;
        return port.wheel(RawMemory.getInt(event + WHEEL_X) * sign, RawMemory.getInt(event + WHEEL_Y) * sign);
    }
}
