package dev.hotgraft.opengl;

import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.PresentRenderer;
import dev.hotgraft.spi.render.Renderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/** One of the game's contexts, and what Hotgraft has made in it. */
final class Context {

    private static final int DELETE_STATUS = 0x8b80;
    private static final int TRANSFORM_FEEDBACK_PAUSED = 0x8e23;
    private static final int TRANSFORM_FEEDBACK_ACTIVE = 0x8e24;
    private static final int RGBA_BYTES = 4;
    private static final int RGB_BYTES = 3;

    private final Binding binding;
    private final long handle;
    private final Gl gl;
    private @Nullable BorrowedState state;
    private @Nullable Painter painter;
    private @Nullable String unfit;

    Context(Binding binding, long handle) {
        this.binding = binding;
        this.handle = handle;
        this.gl = new Gl(binding);
        this.unfit = gl.has(30, 30) ? null : "it needs OpenGL 3.0 or OpenGL ES 3.0, and the game has " + gl.versionText;
    }

    Gl gl() {
        return gl;
    }

    boolean belongsTo(Binding other) {
        return binding.library().equals(other.library());
    }

    boolean is(Binding other, long otherHandle) {
        return handle == otherHandle && belongsTo(other);
    }

    /** A new context often has the address of one that was destroyed. It is told by lacking what was made in that. */
    boolean isIntact() {
        return painter != null ? painter.isIntact() : gl.hasSameVersion();
    }

    /** Returns why it cannot be done, or null. */
    @Nullable
    String paint(DrawList list, Renderer.Size size) {
        if (unfit != null) {
            return unfit;
        }

        int program = gl.integer(States.CURRENT_PROGRAM);
        if (program != 0 && gl.property("glGetProgramiv", program, DELETE_STATUS) != 0) {
            return "the game draws with a shader that it has deleted, and would lose it";
        }
        if (gl.has(40, 30)
                && gl.integer(TRANSFORM_FEEDBACK_ACTIVE) != 0
                && gl.integer(TRANSFORM_FEEDBACK_PAUSED) == 0) {
            return "the game records all that is drawn";
        }
        if (painter != null && list.batchCount() == 0) {
            return null;
        }
        if (state == null) {
            state = States.forPainting(gl);
        }
        state.borrow();
        try {
            if (painter == null) {
                painter = new Painter(gl);
            }
            painter.paint(list, size);
            return null;
        } catch (PresentRenderer.Unfit e) {
            unfit = e.getMessage();
            return unfit;
        } finally {
            state.giveBack();
        }
    }

    Renderer.Screenshot read(Renderer.Size size) {
        int width = size.width();
        int height = size.height();
        BorrowedState reading = States.forReading(gl);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment read = arena.allocate((long) width * height * RGBA_BYTES);
            reading.borrow();
            States.readWhatIsPresented(gl);
            gl.function("glReadPixels").callWith(0, 0, width, height, Gl.RGBA, Gl.UNSIGNED_BYTE, read.address());
            reading.giveBack();
            byte[] pixels = new byte[width * height * RGB_BYTES];
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    long from = ((long) (height - 1 - y) * width + x) * RGBA_BYTES;
                    MemorySegment.copy(
                            read, ValueLayout.JAVA_BYTE, from, pixels, (y * width + x) * RGB_BYTES, RGB_BYTES);
                }
            }
            return new Renderer.Screenshot(size, pixels);
        }
    }

    void delete() {
        if (painter != null) {
            painter.delete();
        }
    }
}
