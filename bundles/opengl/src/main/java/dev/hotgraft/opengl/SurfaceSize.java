package dev.hotgraft.opengl;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.Renderer;
import java.util.concurrent.TimeUnit;

/** A surface's size. Asking takes two trips to the X server, so it is done when the viewport changes, and now and then. */
final class SurfaceSize {

    private static final long FRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private Renderer.Size size = new Renderer.Size(0, 0);
    private long surface;
    private long viewport;
    private long askedAt;

    Renderer.Size of(Binding binding, Gl gl, long display, long current) {
        gl.getIntegerv.call(Gl.VIEWPORT, gl.scratch);
        long currentViewport = RawMemory.getLong(gl.scratch + 2 * Integer.BYTES);
        long now = System.nanoTime();
        if (current != surface || currentViewport != viewport || now - askedAt > FRESH_NANOS) {
            surface = current;
            viewport = currentViewport;
            askedAt = now;
            RawMemory.putLong(gl.scratch, 0);
            binding.querySize(display, current, gl.scratch);
            int width = RawMemory.getInt(gl.scratch);
            int height = RawMemory.getInt(gl.scratch + Integer.BYTES);
            if (width != size.width() || height != size.height()) {
                size = new Renderer.Size(width, height);
            }
        }
        return size;
    }
}
