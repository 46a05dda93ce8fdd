package dev.hotgraft.win32;

import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.spi.input.InputPort;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The mouse's messages. Each method returns whether the game gets the message. */
final class Mouse {
    static final int FIRST_MESSAGE = 0x200;
    static final int LAST_MESSAGE = 0x20e;
    static final float NOTCH = 120;

    private static final int MOVE = 0x200;
    // Three messages each: down, up and a double click.
    private static final int LEFT_DOWN = 0x201;
    private static final int EXTRA_DOWN = 0x20b;
    private static final int WHEEL = 0x20a;
    private static final int SIDE_WHEEL = 0x20e;
    private static final List<MouseButton> BUTTONS = List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE);

    private final Source source;
    private final InputPort port;
    private final Set<MouseButton> capturedFor = EnumSet.noneOf(MouseButton.class);

    Mouse(Source source, InputPort port) {
        this.source = source;
        this.port = port;
    }

    boolean handle(long window, int message, long word, long detail) {
        short high = (short) (word >> Short.SIZE);
        if (message == WHEEL || message == SIDE_WHEEL) {
            return message == WHEEL ? port.wheel(0, high / NOTCH) : port.wheel(high / NOTCH, 0);
        }
        // Positions in the window around the picture mean nothing to it.
        if (window != source.window()) {
            return true;
        }
        boolean motionForGame = source.moveTo((short) detail, (short) (detail >> Short.SIZE));
        if (message == MOVE) {
            return motionForGame;
        }
        return message >= EXTRA_DOWN
                ? button(window, high == 1 ? MouseButton.BACK : MouseButton.FORWARD, message != EXTRA_DOWN + 1)
                : button(window, BUTTONS.get((message - LEFT_DOWN) / 3), (message - LEFT_DOWN) % 3 != 1);
    }

    /** The game would have captured the mouse for a press, so that the release comes even from outside the window. */
    private synchronized boolean button(long window, MouseButton button, boolean down) {
        boolean forGame = port.button(button, down);
        if (down
                && !forGame
                && (!capturedFor.isEmpty() || User32.function("GetCapture").call() == 0)) {
            capturedFor.add(button);
            User32.call("SetCapture", window);
        } else if (!down && capturedFor.remove(button) && capturedFor.isEmpty()) {
            User32.call("ReleaseCapture");
        }
        return forGame;
    }
}
