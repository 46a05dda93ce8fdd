package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.PresentRenderer;
import dev.hotgraft.spi.render.Renderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * One of the game's devices. It holds no reference until it first paints, and then paints in a pipeline state of its own,
 * which it swaps with the game's as a whole.
 */
final class Device {
    private static final int FEATURE_LEVEL_10 = 0xa000;
    private static final int SINGLE_THREADED = 1;
    private static final int ENTER = 3;
    private static final int LEAVE = 4;

    private final long address;
    private final Owned owned = new Owned();
    private final MemorySegment result = Arena.ofAuto().allocate(JAVA_LONG);
    private long context;
    private long lock;
    private long state;
    private @Nullable Painter painter;
    private @Nullable String unfit;

    Device(long address) {
        this.address = address;
    }

    boolean is(long other) {
        return address == other;
    }

    private void open() {
        if (state != 0) {
            return;
        }
        int level = (int) Com.method(address, D3d.GET_FEATURE_LEVEL).call(address);
        if (level < FEATURE_LEVEL_10) {
            throw new PresentRenderer.Unfit("it needs feature level 10.0, and the game's device has less");
        }
        long newer = owned.keep(Com.query("version 11.1", address, D3d.DEVICE_1_ID));
        Com.call(newer, D3d.GET_CONTEXT_1, result.address());
        context = owned.keep(result.get(JAVA_LONG, 0));
        lock = Com.failed(Com.call(context, 0, D3d.MULTITHREAD_ID, result.address()))
                ? 0
                : owned.keep(result.get(JAVA_LONG, 0));
        try (Arena arena = Arena.ofConfined()) {
            long flags = Com.method(address, D3d.GET_CREATION_FLAGS).call(address) & SINGLE_THREADED;
            state = owned.keep(Com.create(
                    "a pipeline state",
                    newer,
                    D3d.CREATE_CONTEXT_STATE,
                    flags,
                    Com.fields(arena, level),
                    1,
                    D3d.SDK_VERSION,
                    D3d.DEVICE_ID,
                    0));
        }
    }

    /** A video decoder may be using the context from another thread. Returns the game's state. */
    private long borrow() {
        open();
        if (lock != 0) {
            Com.method(lock, ENTER).call(lock);
        }
        Com.call(context, D3d.SWAP_STATE, state, result.address());
        return result.get(JAVA_LONG, 0);
    }

    private void giveBack(long games) {
        Com.call(context, D3d.SWAP_STATE, games, 0);
        Com.release(games);
        if (lock != 0) {
            Com.method(lock, LEAVE).call(lock);
        }
    }

    @Nullable
    String paint(DrawList list, long buffer, Renderer.Size size, boolean linear) {
        if (unfit != null || (painter != null && list.batchCount() == 0)) {
            return unfit;
        }
        if (painter == null) {
            try {
                open();
                painter = new Painter(address, context, owned);
            } catch (PresentRenderer.Unfit e) {
                unfit = e.getMessage();
                return unfit;
            }
        }
        long games = borrow();
        try {
            painter.paint(list, buffer, size, linear);
        } finally {
            giveBack(games);
        }
        return null;
    }

    Renderer.Screenshot read(long buffer, Renderer.Size size, int format, int samples) {
        long games = borrow();
        try {
            return new Readback(address, context, size, format).of(buffer, samples);
        } finally {
            giveBack(games);
        }
    }

    void close() {
        if (painter != null) {
            painter.close();
        }
        owned.releaseAll();
    }
}
