package dev.hotgraft.win32;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.TimeUnit;

/** Lends the pointer to the overlay. Meanwhile a game that clips or re-centres it is told that it still does. */
final class Cursor {
    private static final long RECENT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int RECTANGLE_BYTES = 16;
    private static final int SCREEN_WIDTH = 78;
    private static final int SCREEN_HEIGHT = 79;

    private final MemorySegment clip = Arena.ofAuto().allocate(RECTANGLE_BYTES, Integer.BYTES);
    private final MemorySegment position = Arena.ofAuto().allocate(JAVA_LONG);
    private volatile boolean clips;
    private volatile boolean placedWhileLent;
    private volatile long placedAt = System.nanoTime() - RECENT_NANOS;
    private volatile boolean lent;
    private long shape;

    boolean gameHoldsIt() {
        return clips || placedWhileLent || System.nanoTime() - placedAt < RECENT_NANOS;
    }

    synchronized void hook(Hooking hooking) {
        User32.call("GetClipCursor", clip.address());
        clips = clip.getAtIndex(JAVA_INT, 2) - clip.getAtIndex(JAVA_INT, 0)
                        < User32.call("GetSystemMetrics", SCREEN_WIDTH)
                || clip.getAtIndex(JAVA_INT, 3) - clip.getAtIndex(JAVA_INT, 1)
                        < User32.call("GetSystemMetrics", SCREEN_HEIGHT);
        hooking.before("ClipCursor", this::clip);
        hooking.before("SetCursorPos", this::place);
        hooking.after("GetClipCursor", call -> pretend(call, clips, clip));
        hooking.after("GetCursorPos", call -> pretend(call, gameHoldsIt(), position));
    }

    private synchronized void clip(Invocation call) {
        long rectangle = call.argument(0).asLong();
        byte[] wanted = new byte[RECTANGLE_BYTES];
        clips = rectangle != 0 && CheckedMemory.tryRead(rectangle, wanted);
        clip.copyFrom(MemorySegment.ofArray(wanted));
        if (lent) {
            call.result().set(1L);
        }
    }

    private synchronized void place(Invocation call) {
        position.setAtIndex(JAVA_INT, 0, (int) call.argument(0).asLong());
        position.setAtIndex(JAVA_INT, 1, (int) call.argument(1).asLong());
        placedAt = System.nanoTime();
        if (lent) {
            placedWhileLent = true;
            call.result().set(1L);
        }
    }

    private synchronized void pretend(Invocation call, boolean wanted, MemorySegment answer) {
        if (lent && wanted && (int) call.result().asLong() != 0) {
            RawMemory.slice(call.argument(0).asLong(), answer.byteSize()).copyFrom(answer);
        }
    }

    synchronized void lend(boolean wanted) {
        if (wanted == lent) {
            return;
        }
        if (wanted) {
            // One that re-centres only after the mouse has moved would otherwise seem to stop.
            placedWhileLent = System.nanoTime() - placedAt < RECENT_NANOS;
            User32.call("GetCursorPos", position.address());
            User32.call("ClipCursor", 0);
            shape = User32.function("SetCursor").call(0);
        } else {
            if (gameHoldsIt()) {
                User32.call("SetCursorPos", position.getAtIndex(JAVA_INT, 0), position.getAtIndex(JAVA_INT, 1));
            }
            if (clips) {
                User32.call("ClipCursor", clip.address());
            }
            User32.function("SetCursor").call(shape);
            placedWhileLent = false;
        }
        lent = wanted;
    }
}
