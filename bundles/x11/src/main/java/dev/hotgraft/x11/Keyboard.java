package dev.hotgraft.x11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.input.InputPort;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Key events as keys and text. */
public final class Keyboard {

    /** {@code XQueryKeymap}. */
    public interface QueryKeymap {
        int call(@Pointer long display, @Pointer long bits);
    }

    private static final int KEYMAP_BITS = 256;
    private static final int QUEUED_AFTER_READING = 1;
    private static final int SHIFT = 1;
    private static final int CONTROL = 4;
    private static final int ALT = 8;

    private final Library xlib;
    private final InputPort port;
    private final MemorySegment scratch = Arena.ofAuto().allocate(XEvent.BYTES, Long.BYTES);
    private String accent = "";

    Keyboard(Library xlib, InputPort port) {
        this.xlib = xlib;
        this.port = port;
    }

    private static int modifiers(long event) {
        int state = XEvent.state(event);
        return ((state & CONTROL) != 0 ? InputPort.CTRL : 0)
                | ((state & SHIFT) != 0 ? InputPort.SHIFT : 0)
                | ((state & ALT) != 0 ? InputPort.ALT : 0);
    }

    /** An input method sends its text as a key with the code 0, which never comes up. */
    private static boolean isRealKey(long event) {
        return XEvent.detail(event) > 0 && XEvent.detail(event) < KEYMAP_BITS;
    }

    /** Without {@code comesUp} no release will follow, so the key counts as tapped. */
    synchronized boolean press(long display, long event, boolean comesUp) {
        if (!isRealKey(event)) {
            return port.text(() -> "");
        }
        int code = XEvent.detail(event);
        boolean forGame = port.keyDown(code, keyAt(display, code), modifiers(event));
        if (!forGame && (XEvent.state(event) & (CONTROL | ALT)) == 0) {
            port.text(() -> textOf(event));
        }
        if (!comesUp) {
            port.keyUp(code, modifiers(event));
        }
        return forGame;
    }

    synchronized boolean release(long display, long event) {
        if (!isRealKey(event)) {
            return true;
        }
        int code = XEvent.detail(event);
        return isRepeat(display, event) ? !port.isTaken(code) : port.keyUp(code, modifiers(event));
    }

    /** The server repeats a key as a release and a press within a millisecond. */
    private boolean isRepeat(long display, long release) {
        if ((int) xlib.function("XEventsQueued").call(display, QUEUED_AFTER_READING) == 0) {
            return false;
        }
        long next = scratch.address();
        xlib.function("XPeekEvent").call(display, next);
        return XEvent.type(next) == XEvent.KEY_PRESS
                && XEvent.detail(next) == XEvent.detail(release)
                && XEvent.time(next) - XEvent.time(release) <= 1;
    }

    /** A digit may need Shift, and a Latin letter may be in the second layout. */
    private Key keyAt(long display, int code) {
        NativeFunction keysym = xlib.function("XkbKeycodeToKeysym");
        int shifted = (int) keysym.call(display, code, 0, 1);
        Key key = Keysyms.keyOf(shifted >= '0' && shifted <= '9' ? shifted : (int) keysym.call(display, code, 0, 0));
        return key == Key.NONE ? Keysyms.keyOf((int) keysym.call(display, code, 1, 0)) : key;
    }

    private String textOf(long event) {
        xlib.function("XLookupString").call(event, 0, 0, scratch.address(), 0, 0);
        int keysym = (int) scratch.get(JAVA_LONG, 0);
        if (!Keysyms.accentOf(keysym).isEmpty()) {
            accent = Keysyms.accentOf(keysym);
            return "";
        }
        int character = Keysyms.isOnKeypad(keysym)
                ? keysym & 0x7f
                : xlib.has("KeySymToUcs4") ? (int) xlib.function("KeySymToUcs4").call(keysym) : Keysyms.latin(keysym);
        if (Character.isISOControl(character) || !Character.isValidCodePoint(character)) {
            return "";
        }
        String typed = Keysyms.compose(character, accent);
        accent = "";
        return typed;
    }

    void hookPolling() {
        xlib.hookIfPossible("XQueryKeymap", QueryKeymap.class, next -> (display, bits) -> {
            int result = next.call(display, bits);
            for (int code = 0; code < KEYMAP_BITS; code++) {
                long at = bits + code / Byte.SIZE;
                int bit = 1 << (code % Byte.SIZE);
                if ((RawMemory.getByte(at) & bit) != 0 && port.hidesKey(code, keyAt(display, code))) {
                    RawMemory.putByte(at, (byte) (RawMemory.getByte(at) & ~bit));
                }
            }
            return result;
        });
    }
}
