package dev.hotgraft.x11;

import dev.hotgraft.spi.call.RawMemory;

/** The layout of Xlib's {@code XEvent}, and its masks. */
final class XEvent {

    static final int BYTES = 192;

    static final int KEY_PRESS = 2;
    static final int KEY_RELEASE = 3;
    static final int BUTTON_PRESS = 4;
    static final int BUTTON_RELEASE = 5;
    static final int MOTION = 6;
    static final int FOCUS_IN = 9;
    static final int FOCUS_OUT = 10;
    static final int EXPOSE = 12;
    static final int CREATE = 16;
    static final int DESTROY = 17;
    static final int UNMAP = 18;
    static final int MAP = 19;
    static final int CONFIGURE = 22;
    static final int GENERIC = 35;

    static final long KEY_PRESS_MASK = 1;
    static final long KEY_RELEASE_MASK = 1 << 1;
    static final long BUTTON_PRESS_MASK = 1 << 2;
    static final long BUTTON_RELEASE_MASK = 1 << 3;
    static final long MOTION_MASK = 1 << 6;
    static final long FOCUS_MASK = 1 << 21;

    private static final int NO_EXPOSE = 14;
    private static final int RAW_BUTTON_PRESS = 15;
    private static final int RAW_MOTION = 17;
    // Both in a mask, for motion with that button, and in an event's state.
    private static final int BUTTONS = 0x1f00;
    private static final long ANY_BUTTON_MOTION_MASK = 1 << 13;

    private XEvent() {}

    static int type(long event) {
        return RawMemory.getInt(event);
    }

    static long window(long event) {
        return RawMemory.getLong(event + 32);
    }

    /** The window that was created, mapped or the like, which may be a child of {@link #window}. */
    static long subject(long event) {
        return RawMemory.getLong(event + 40);
    }

    static long time(long event) {
        return RawMemory.getLong(event + 56);
    }

    static int x(long event) {
        return RawMemory.getInt(event + 64);
    }

    static int y(long event) {
        return RawMemory.getInt(event + 68);
    }

    static int state(long event) {
        return RawMemory.getInt(event + 80);
    }

    /** The key's code or the button's number. */
    static int detail(long event) {
        return RawMemory.getInt(event + 84);
    }

    /** Whether a client with this mask would have been sent the event, as far as Hotgraft's own mask makes a difference. Keys always count, since a grab of the keyboard sends them whatever the mask. */
    static boolean isSelectedBy(long event, long mask) {
        int held = state(event) & BUTTONS;
        long wanted = switch (type(event)) {
            case BUTTON_PRESS -> BUTTON_PRESS_MASK;
            case BUTTON_RELEASE -> BUTTON_RELEASE_MASK;
            case MOTION -> MOTION_MASK | held | (held == 0 ? 0 : ANY_BUTTON_MOTION_MASK);
            case FOCUS_IN, FOCUS_OUT -> FOCUS_MASK;
            default -> 0;
        };
        return wanted == 0 || (mask & wanted) != 0;
    }

    /** Whether a generic event is XInput's press or motion of the pointer, cooked or raw. */
    static boolean isPointerInput(long event) {
        int kind = RawMemory.getInt(event + 36);
        return kind == BUTTON_PRESS || kind == MOTION || kind == RAW_BUTTON_PRESS || kind == RAW_MOTION;
    }

    /** Makes it an event that no game acts on, and that says nothing of what it was. */
    static void blank(long event) {
        RawMemory.slice(event + 40, BYTES - 40).fill((byte) 0);
        RawMemory.putInt(event, NO_EXPOSE);
    }
}
