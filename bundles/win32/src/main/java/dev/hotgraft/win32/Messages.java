package dev.hotgraft.win32;

import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.spi.frame.GameLoop;
import java.util.stream.LongStream;

/** What the window procedure does with each message before the game sees it. */
record Messages(Source source, Keyboard keyboard, Mouse mouse, GameLoop loop) {
    private static final int DESTROY = 0x2;
    private static final int SIZE = 0x5;
    private static final int KILL_FOCUS = 0x8;
    private static final int SET_CURSOR = 0x20;
    static final int KEY_DOWN = 0x100;
    private static final int KEY_UP = 0x101;
    static final int CHARACTER = 0x102;
    static final int DEAD_CHARACTER = 0x103;
    private static final int SYSTEM_KEY_DOWN = 0x104;
    private static final int SYSTEM_KEY_UP = 0x105;
    private static final int DPI_CHANGED = 0x2e0;
    private static final int IN_CLIENT_AREA = 1;

    static final long[] WANTED = LongStream.concat(
                    LongStream.of(
                            DESTROY,
                            SIZE,
                            KILL_FOCUS,
                            SET_CURSOR,
                            KEY_DOWN,
                            KEY_UP,
                            CHARACTER,
                            SYSTEM_KEY_DOWN,
                            SYSTEM_KEY_UP,
                            DPI_CHANGED),
                    LongStream.rangeClosed(Mouse.FIRST_MESSAGE, Mouse.LAST_MESSAGE))
            .toArray();

    void handle(Invocation call) {
        int message = (int) call.argument(1).asLong();
        if (!isForGame(
                call.argument(0).asLong(),
                message,
                call.argument(2).asLong(),
                call.argument(3).asLong())) {
            call.result().set(message == SET_CURSOR ? 1L : 0L);
        }
    }

    private boolean isForGame(long window, int message, long word, long detail) {
        return switch (message) {
            case KEY_DOWN, SYSTEM_KEY_DOWN -> keyboard.pressed(window, (int) word, detail);
            case KEY_UP, SYSTEM_KEY_UP -> keyboard.released((int) word, detail);
            case CHARACTER -> keyboard.typed(window, (char) word);
            case SET_CURSOR -> (short) detail != IN_CLIENT_AREA || !hideCursor();
            case DESTROY, SIZE, KILL_FOCUS, DPI_CHANGED -> {
                notice(window, message);
                yield true;
            }
            default -> mouse.handle(window, message, word, detail);
        };
    }

    /** The overlay draws its own. */
    private boolean hideCursor() {
        boolean open = source.port().isOverlayOpen();
        if (open) {
            User32.function("SetCursor").call(0);
        }
        return open;
    }

    private void notice(long window, int message) {
        if (message == KILL_FOCUS) {
            source.port().focusLost();
        } else if (message != DESTROY) {
            source.measure();
        } else if (window == source.window()) {
            source.lose();
            loop.windowClosed();
        }
    }
}
