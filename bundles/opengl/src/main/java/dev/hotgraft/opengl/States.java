package dev.hotgraft.opengl;

import dev.hotgraft.spi.call.NativeFunction;
import java.util.Arrays;
import java.util.stream.IntStream;

/** All of OpenGL's state that bears on painting, on sending a texture, and on reading the frame. */
final class States {

    private static final int NEVER = Integer.MAX_VALUE;

    /** A capability that must be off, and the desktop and ES versions that brought it. */
    private enum Off {
        CULL_FACE(0x0b44, 0, 0),
        DEPTH_TEST(0x0b71, 0, 0),
        STENCIL_TEST(0x0b90, 0, 0),
        SAMPLE_ALPHA_TO_COVERAGE(0x809e, 0, 0),
        SAMPLE_COVERAGE(0x80a0, 0, 0),
        RASTERIZER_DISCARD(0x8c89, 0, 0),
        POLYGON_SMOOTH(0x0b41, 0, NEVER),
        COLOR_LOGIC_OP(0x0bf2, 0, NEVER),
        FRAMEBUFFER_SRGB(0x8db9, 0, NEVER),
        PRIMITIVE_RESTART(0x8f9d, 31, NEVER),
        SAMPLE_MASK(0x8e51, 32, 31);

        final int name;
        final int desktop;
        final int es;

        Off(int name, int desktop, int es) {
            this.name = name;
            this.desktop = desktop;
            this.es = es;
        }
    }

    private static final int ONE = 1;
    private static final int SRC_ALPHA = 0x0302;
    private static final int ONE_MINUS_SRC_ALPHA = 0x0303;
    private static final int FRONT = 0x0404;
    private static final int BACK = 0x0405;
    private static final int FRONT_AND_BACK = 0x0408;
    private static final int POLYGON_MODE = 0x0b40;
    private static final int POLYGON_STIPPLE = 0x0b42;
    private static final int ALPHA_TEST = 0x0bc0;
    private static final int BLEND = 0x0be2;
    private static final int READ_BUFFER = 0x0c02;
    private static final int SCISSOR_BOX = 0x0c10;
    private static final int SCISSOR_TEST = 0x0c11;
    private static final int COLOR_WRITEMASK = 0x0c23;
    private static final int DOUBLEBUFFER = 0x0c32;
    private static final int UNPACK_ROW_LENGTH = 0x0cf2;
    private static final int PACK_ROW_LENGTH = 0x0d02;
    private static final int MAX_CLIP_DISTANCES = 0x0d32;
    private static final int FILL = 0x1b02;
    private static final int CLIP_DISTANCE0 = 0x3000;
    private static final int FUNC_ADD = 0x8006;
    private static final int BLEND_EQUATION_RGB = 0x8009;
    private static final int TEXTURE_BINDING_2D = 0x8069;
    private static final int BLEND_DST_RGB = 0x80c8;
    private static final int BLEND_SRC_RGB = 0x80c9;
    private static final int BLEND_DST_ALPHA = 0x80ca;
    private static final int BLEND_SRC_ALPHA = 0x80cb;
    private static final int TEXTURE0 = 0x84c0;
    private static final int ACTIVE_TEXTURE = 0x84e0;
    static final int VERTEX_ARRAY_BINDING = 0x85b5;
    private static final int BLEND_EQUATION_ALPHA = 0x883d;
    private static final int ARRAY_BUFFER_BINDING = 0x8894;
    private static final int PIXEL_PACK_BUFFER = 0x88eb;
    private static final int PIXEL_UNPACK_BUFFER = 0x88ec;
    private static final int PIXEL_PACK_BUFFER_BINDING = 0x88ed;
    private static final int PIXEL_UNPACK_BUFFER_BINDING = 0x88ef;
    private static final int SAMPLER_BINDING = 0x8919;
    static final int CURRENT_PROGRAM = 0x8b8d;
    private static final int LOWER_LEFT = 0x8ca1;
    private static final int DRAW_FRAMEBUFFER_BINDING = 0x8ca6;
    private static final int READ_FRAMEBUFFER = 0x8ca8;
    private static final int DRAW_FRAMEBUFFER = 0x8ca9;
    private static final int READ_FRAMEBUFFER_BINDING = 0x8caa;
    private static final int CLIP_ORIGIN = 0x935c;
    private static final int CLIP_DEPTH_MODE = 0x935d;

    private States() {}

    static BorrowedState forPainting(Gl gl) {
        BorrowedState state = new BorrowedState(gl);
        state.need(DRAW_FRAMEBUFFER_BINDING, 0, "glBindFramebuffer", DRAW_FRAMEBUFFER);
        state.need(ACTIVE_TEXTURE, TEXTURE0, "glActiveTexture");
        if (gl.has(33, 30)) {
            state.need(SAMPLER_BINDING, 0, "glBindSampler", 0);
        }
        state.keep(CURRENT_PROGRAM, 1, name -> gl.useProgram.call(name[0]));
        state.keep(VERTEX_ARRAY_BINDING, 1, name -> gl.bindVertexArray.call(name[0]));
        state.keep(ARRAY_BUFFER_BINDING, 1, name -> gl.bindBuffer.call(Gl.ARRAY_BUFFER, name[0]));
        state.keep(TEXTURE_BINDING_2D, 1, name -> gl.bindTexture.call(Gl.TEXTURE_2D, name[0]));
        state.keep(Gl.VIEWPORT, 4, box -> gl.viewport.call(box[0], box[1], box[2], box[3]));
        state.keep(SCISSOR_BOX, 4, box -> gl.scissor.call(box[0], box[1], box[2], box[3]));
        state.needEnabled(SCISSOR_TEST, true);
        Arrays.stream(Off.values())
                .filter(off -> gl.has(off.desktop, off.es))
                .forEach(off -> state.needEnabled(off.name, false));
        addBlending(gl, state);
        if (!gl.isEs) {
            addDesktop(gl, state);
        }
        return state;
    }

    /** Where each draw buffer has its own, only the first one's is touched, which is the one that queries read. */
    private static void addBlending(Gl gl, BorrowedState state) {
        boolean indexed = gl.has(30, 32);
        state.need(
                new int[] {BLEND},
                new int[] {1},
                on -> gl.function(
                                indexed
                                        ? (on[0] != 0 ? "glEnablei" : "glDisablei")
                                        : (on[0] != 0 ? "glEnable" : "glDisable"))
                        .call(BLEND, 0));
        state.need(new int[] {COLOR_WRITEMASK}, new int[] {1, 1, 1, 1}, ofFirstBuffer(gl, "glColorMask", indexed));
        state.need(
                new int[] {BLEND_EQUATION_RGB, BLEND_EQUATION_ALPHA},
                new int[] {FUNC_ADD, FUNC_ADD},
                ofFirstBuffer(gl, "glBlendEquationSeparate", gl.has(40, 32)));
        state.need(
                new int[] {BLEND_SRC_RGB, BLEND_DST_RGB, BLEND_SRC_ALPHA, BLEND_DST_ALPHA},
                new int[] {SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA},
                ofFirstBuffer(gl, "glBlendFuncSeparate", gl.has(40, 32)));
    }

    private static BorrowedState.Setter ofFirstBuffer(Gl gl, String function, boolean indexed) {
        NativeFunction setter = gl.function(indexed ? function + "i" : function);
        return values -> {
            int third = values.length > 2 ? values[2] : 0;
            int fourth = values.length > 2 ? values[3] : 0;
            if (indexed) {
                setter.call(0, values[0], values[1], third, fourth, 0);
            } else {
                setter.call(values[0], values[1], third, fourth);
            }
        };
    }

    private static void addDesktop(Gl gl, BorrowedState state) {
        IntStream.range(0, gl.integer(MAX_CLIP_DISTANCES))
                .forEach(plane -> state.needEnabled(CLIP_DISTANCE0 + plane, false));
        if (gl.isCompatibility()) {
            state.needEnabled(ALPHA_TEST, false);
            state.needEnabled(POLYGON_STIPPLE, false);
            state.need(new int[] {POLYGON_MODE}, new int[] {FILL, FILL}, modes -> {
                gl.function("glPolygonMode").call(FRONT, modes[0]);
                gl.function("glPolygonMode").call(BACK, modes[1]);
            });
        } else {
            state.need(POLYGON_MODE, FILL, "glPolygonMode", FRONT_AND_BACK);
        }
        if (gl.hasDesktop(45)) {
            state.need(
                    new int[] {CLIP_ORIGIN},
                    new int[] {LOWER_LEFT},
                    origin -> gl.function("glClipControl").call(origin[0], gl.integer(CLIP_DEPTH_MODE)));
        }
    }

    static BorrowedState forSending(Gl gl) {
        BorrowedState state = tightRows(gl, UNPACK_ROW_LENGTH);
        state.need(PIXEL_UNPACK_BUFFER_BINDING, 0, "glBindBuffer", PIXEL_UNPACK_BUFFER);
        return state;
    }

    static BorrowedState forReading(Gl gl) {
        BorrowedState state = tightRows(gl, PACK_ROW_LENGTH);
        if (gl.has(21, 30)) {
            state.need(PIXEL_PACK_BUFFER_BINDING, 0, "glBindBuffer", PIXEL_PACK_BUFFER);
        }
        if (gl.has(30, 30)) {
            state.need(READ_FRAMEBUFFER_BINDING, 0, "glBindFramebuffer", READ_FRAMEBUFFER);
            // Whether there is a back buffer is a property of what is being drawn to.
            state.need(DRAW_FRAMEBUFFER_BINDING, 0, "glBindFramebuffer", DRAW_FRAMEBUFFER);
        }
        if (gl.has(0, 30)) {
            state.keep(READ_BUFFER, 1, buffer -> gl.function("glReadBuffer").call(buffer[0]));
        }
        return state;
    }

    /** Call it while {@link #forReading} is borrowed. */
    static void readWhatIsPresented(Gl gl) {
        if (gl.has(0, 30)) {
            gl.function("glReadBuffer").call(gl.isEs || gl.integer(DOUBLEBUFFER) != 0 ? BACK : FRONT);
        }
    }

    /** The row length is followed by the rows and the pixels to skip, and then by the alignment. */
    private static BorrowedState tightRows(Gl gl, int rowLength) {
        BorrowedState state = new BorrowedState(gl);
        int alignment = rowLength + 3;
        for (int name = gl.has(0, 30) ? rowLength : alignment; name <= alignment; name++) {
            state.need(name, name == alignment ? 1 : 0, "glPixelStorei", name);
        }
        return state;
    }
}
