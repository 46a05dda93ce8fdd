package dev.hotgraft.win32;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.input.InputPort;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Raw input, as the game reads it on whichever window or thread. What it is not to have is blanked. The router learns of
 * events from their ordinary messages, and from here only if the game has switched those off.
 */
final class RawInput {
    private static final int WHOLE_EVENT = 0x10000003;
    private static final int HEADER_BYTES = 24;
    private static final int MOUSE = 0;
    private static final int KEYBOARD = 1;

    private static final int MOUSE_ABSOLUTE = 1;
    private static final int MOUSE_BUTTONS = 4;
    private static final int MOUSE_MOTION = 12;
    private static final int WHEELS = 0xc00;
    private static final List<MouseButton> BUTTONS = List.of(MouseButton.values());

    private static final int KEY_FLAGS = 2;
    private static final int KEY_VIRTUAL = 6;
    private static final int KEY_UP = 1;
    private static final int KEY_EXTENDED = 2;
    private static final short NO_KEY = 0xff;

    private final InputPort port;
    private final RawDevices devices = new RawDevices();
    // A press that the game did not get, so that it does not get the release either.
    private final BitSet hiddenKeys = new BitSet();
    private final Set<MouseButton> hiddenButtons = EnumSet.noneOf(MouseButton.class);

    RawInput(InputPort port) {
        this.port = port;
    }

    void hook(Hooking hooking) {
        devices.hook(hooking);
        hooking.after("GetRawInputData", call -> {
            if ((int) call.argument(1).asLong() == WHOLE_EVENT
                    && call.argument(2).asLong() != 0
                    && (int) call.result().asLong() > 0) {
                screen(call.argument(2).asLong());
            }
        });
        hooking.after("GetRawInputBuffer", call -> {
            long event = call.argument(0).asLong();
            for (int left = (int) call.result().asLong(); event != 0 && left > 0; left--) {
                screen(event);
                event = (event + RawMemory.getInt(event + Integer.BYTES) + Long.BYTES - 1) & -Long.BYTES;
            }
        });
    }

    void lend(boolean wanted) {
        devices.lend(wanted);
    }

    private synchronized void screen(long event) {
        switch (RawMemory.getInt(event)) {
            case MOUSE -> screenMouse(event + HEADER_BYTES);
            case KEYBOARD -> screenKey(event + HEADER_BYTES);
            default -> {}
        }
    }

    private void screenMouse(long data) {
        int flags = RawMemory.getShort(data + MOUSE_BUTTONS);
        for (int i = 0; i < BUTTONS.size(); i++) {
            int down = 1 << (2 * i);
            int up = down << 1;
            flags &= (flags & down) == 0 || passes(BUTTONS.get(i), true) ? -1 : ~down;
            flags &= (flags & up) == 0 || passes(BUTTONS.get(i), false) ? -1 : ~up;
        }
        if (port.hidesMotion()) {
            flags &= ~WHEELS;
            RawMemory.putShort(data, (short) (RawMemory.getShort(data) & ~MOUSE_ABSOLUTE));
            RawMemory.putLong(data + MOUSE_MOTION, 0);
        }
        RawMemory.putShort(data + MOUSE_BUTTONS, (short) flags);
    }

    private boolean passes(MouseButton button, boolean down) {
        boolean hidden = devices.isMouseRawOnly() ? !port.button(button, down) : down && port.hidesButton(button);
        if (down && hidden) {
            hiddenButtons.add(button);
        } else if (down) {
            hiddenButtons.remove(button);
        }
        return down ? !hidden : !hiddenButtons.remove(button);
    }

    private void screenKey(long data) {
        int flags = RawMemory.getShort(data + KEY_FLAGS);
        int virtualKey = RawMemory.getShort(data + KEY_VIRTUAL);
        int code = VirtualKeys.codeOf(virtualKey, RawMemory.getShort(data), (flags & KEY_EXTENDED) != 0);
        if (virtualKey != NO_KEY && !passes(code, (flags & KEY_UP) == 0)) {
            // What Windows itself sends for the part of a sequence that stands for no key.
            RawMemory.putShort(data, (short) 0);
            RawMemory.putShort(data + KEY_VIRTUAL, NO_KEY);
        }
    }

    private boolean passes(int code, boolean down) {
        boolean rawOnly = devices.isKeyboardRawOnly();
        if (down) {
            Key key = VirtualKeys.keyOf(code);
            boolean hidden = rawOnly
                    ? !port.keyDown(code, key, Keyboard.modifiers("GetAsyncKeyState"))
                    : port.hidesKey(code, key, Keyboard.modifiers("GetAsyncKeyState"));
            // One that the game has, and that repeats while the overlay takes typing, must still come up for it.
            hiddenKeys.set(code, hidden && (!rawOnly || port.isTaken(code)));
            return !hidden;
        }
        if (rawOnly) {
            port.keyUp(code, Keyboard.modifiers("GetAsyncKeyState"));
        }
        boolean hidden = hiddenKeys.get(code);
        hiddenKeys.clear(code);
        return !hidden;
    }
}
