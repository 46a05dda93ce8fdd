package dev.hotgraft.win32;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.input.InputPort;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Keys and text, from messages and from the functions that games poll. */
final class Keyboard {
    private static final int EXTENDED = 1 << 24;
    private static final int DOWN = 0x80;
    private static final int MESSAGE_BYTES = 48;
    private static final int POSTED_ONLY = 0x980000;
    private static final int FIRST_KEY = 8;
    private static final Map<Integer, MouseButton> BUTTONS = Map.of(
            1,
            MouseButton.LEFT,
            2,
            MouseButton.RIGHT,
            4,
            MouseButton.MIDDLE,
            5,
            MouseButton.BACK,
            6,
            MouseButton.FORWARD);

    private final InputPort port;
    private final StringBuilder unfinished = new StringBuilder();

    Keyboard(InputPort port) {
        this.port = port;
    }

    private static int codeOf(int virtualKey, long detail) {
        return VirtualKeys.codeOf(virtualKey, (int) (detail >> Short.SIZE) & 0xff, (detail & EXTENDED) != 0);
    }

    static int modifiers(String stateFunction) {
        NativeFunction state = User32.function(stateFunction);
        return ((short) state.call(VirtualKeys.CONTROL) < 0 ? InputPort.CTRL : 0)
                | ((short) state.call(VirtualKeys.SHIFT) < 0 ? InputPort.SHIFT : 0)
                | ((short) state.call(VirtualKeys.ALT) < 0 ? InputPort.ALT : 0);
    }

    boolean pressed(long window, int virtualKey, long detail) {
        int code = codeOf(virtualKey, detail);
        int modifiers = modifiers("GetKeyState");
        boolean forGame = port.keyDown(code, VirtualKeys.keyOf(code), modifiers);
        if (!forGame && port.isOverlayOpen()) {
            translateIfNobodyHas(window, virtualKey, detail);
        }
        return forGame || (code == VirtualKeys.F4 && modifiers == InputPort.ALT);
    }

    /** A game that has no use for text need not ask Windows for it. */
    private static void translateIfNobodyHas(long window, int virtualKey, long detail) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment message = arena.allocate(MESSAGE_BYTES, Long.BYTES);
            if (User32.call(
                            "PeekMessageW",
                            message.address(),
                            window,
                            Messages.CHARACTER,
                            Messages.DEAD_CHARACTER,
                            POSTED_ONLY)
                    == 0) {
                MemorySegment.copy(
                        new long[] {window, Messages.KEY_DOWN, virtualKey, detail}, 0, message, JAVA_LONG, 0, 4);
                User32.call("TranslateMessage", message.address());
            }
        }
    }

    boolean released(int virtualKey, long detail) {
        int code = codeOf(virtualKey, detail);
        int modifiers = modifiers("GetKeyState");
        if (virtualKey == VirtualKeys.SHIFT && (modifiers & InputPort.SHIFT) == 0) {
            // Of two Shift keys that are held, only the last to come up says so.
            port.keyUp(code == VirtualKeys.LEFT_SHIFT ? VirtualKeys.RIGHT_SHIFT : VirtualKeys.LEFT_SHIFT, modifiers);
        }
        return port.keyUp(code, modifiers);
    }

    boolean typed(long window, char unit) {
        return port.text(() -> User32.call("IsWindowUnicode", window) != 0 ? whenWhole(unit) : fromCodePage(unit));
    }

    private synchronized String whenWhole(char unit) {
        return Character.isHighSurrogate(unit) ? keep(unit) : finish(unfinished.toString() + unit);
    }

    /** A character of an East Asian code page comes as two messages. */
    private synchronized String fromCodePage(char unit) {
        byte[] bytes = (unfinished.toString() + unit).getBytes(StandardCharsets.ISO_8859_1);
        String text = new String(bytes, Charset.forName(System.getProperty("native.encoding")));
        return text.equals("\ufffd") && unfinished.isEmpty() ? keep(unit) : finish(text);
    }

    private String keep(char unit) {
        unfinished.replace(0, unfinished.length(), String.valueOf(unit));
        return "";
    }

    private String finish(String text) {
        unfinished.setLength(0);
        return Character.isISOControl(text.charAt(0)) ? "" : text;
    }

    void hookPolling(Hooking hooking) {
        for (String name : List.of("GetAsyncKeyState", "GetKeyState")) {
            hooking.after(name, call -> {
                long state = call.result().asLong();
                // The sign says that it is down, and the lowest bit that it has been or is toggled.
                if ((short) state != 0 && isHidden((int) call.argument(0).asLong() & (VirtualKeys.COUNT - 1))) {
                    call.result().set(name.equals("GetKeyState") ? state & 1 : 0);
                }
            });
        }
        hooking.after("GetKeyboardState", call -> {
            long states = call.argument(0).asLong();
            for (int key = 0; (int) call.result().asLong() != 0 && key < VirtualKeys.COUNT; key++) {
                byte state = RawMemory.getByte(states + key);
                if ((state & DOWN) != 0 && isHidden(key)) {
                    RawMemory.putByte(states + key, (byte) (state & ~DOWN));
                }
            }
        });
    }

    private boolean isHidden(int virtualKey) {
        if (virtualKey < FIRST_KEY) {
            return BUTTONS.get(virtualKey) instanceof MouseButton button && port.hidesButton(button);
        }
        if (virtualKey >= VirtualKeys.SHIFT && virtualKey <= VirtualKeys.ALT) {
            return port.isTaken(VirtualKeys.leftOf(virtualKey)) || port.isTaken(VirtualKeys.leftOf(virtualKey) + 1);
        }
        return port.hidesKey(virtualKey, VirtualKeys.keyOf(virtualKey));
    }
}
