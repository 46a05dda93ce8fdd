package dev.hotgraft.opengl;

import dev.hotgraft.spi.render.PresentRenderer;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.render.Texture;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shader, for one format of texture or for none. */
final class Program {

    private static final int FRAGMENT_SHADER = 0x8b30;
    private static final int VERTEX_SHADER = 0x8b31;
    private static final int LINK_STATUS = 0x8b82;
    private static final int LOG_BYTES = 1024;
    private static final List<String> ATTRIBUTES = List.of("position", "texturePosition", "colour");

    private static final String VERTEX = """
            uniform ivec2 hotgraftSize;
            in vec2 position;
            in vec2 texturePosition;
            in vec4 colour;
            out vec2 at;
            out vec4 tint;
            void main() {
                at = texturePosition;
                tint = colour;
                gl_Position = vec4(position / vec2(hotgraftSize) * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT = """
            uniform sampler2D picture;

            in vec2 at;
            in vec4 tint;
            out vec4 result;
            void main() {
                result = %s;
            }
            """;

    private final Gl gl;
    private final MemorySegment sizeName = Arena.ofAuto().allocateFrom("hotgraftSize");
    private final int name;
    private final int sizeUniform;
    private Renderer.@Nullable Size size;

    Program(Gl gl, Texture.@Nullable Format format) {
        this.gl = gl;
        this.name = (int) gl.function("glCreateProgram").call();
        try (Arena arena = Arena.ofConfined()) {
            attach(VERTEX_SHADER, VERTEX, arena);
            attach(
                    FRAGMENT_SHADER,
                    FRAGMENT.formatted(
                            switch (format) {
                                case ALPHA -> "vec4(tint.rgb, tint.a * texture(picture, at).r)";
                                case RGBA -> "tint * texture(picture, at)";
                                case null -> "tint";
                            }),
                    arena);
            for (int i = 0; i < ATTRIBUTES.size(); i++) {
                gl.function("glBindAttribLocation")
                        .call(name, i, arena.allocateFrom(ATTRIBUTES.get(i)).address());
            }
            gl.function("glLinkProgram").call(name);
            if (gl.property("glGetProgramiv", name, LINK_STATUS) == 0) {
                MemorySegment log = arena.allocate(LOG_BYTES);
                gl.function("glGetProgramInfoLog").call(name, LOG_BYTES, 0, log.address());
                delete();
                throw new PresentRenderer.Unfit("the graphics driver refuses the shader: " + log.getString(0));
            }
            sizeUniform = uniform(sizeName);
        }
    }

    private void attach(int kind, String source, Arena arena) {
        String heading = gl.isEs
                ? "#version 300 es\nprecision highp float;\n"
                : gl.version >= 32 ? "#version 150\n" : gl.version == 31 ? "#version 140\n" : "#version 130\n";
        int shader = (int) gl.function("glCreateShader").call(kind);
        long lines = arena.allocateFrom(ValueLayout.ADDRESS, arena.allocateFrom(heading + source))
                .address();
        gl.function("glShaderSource").call(shader, 1, lines, 0);
        gl.function("glCompileShader").call(shader);
        gl.function("glAttachShader").call(name, shader);
        gl.function("glDeleteShader").call(shader);
    }

    private int uniform(MemorySegment uniformName) {
        return (int) gl.function("glGetUniformLocation").call(name, uniformName.address());
    }

    /** Whether its name is still its own, and not that of one of the game's in another context. */
    boolean isIntact() {
        return (byte) gl.function("glIsProgram").call(name) != 0
                && gl.property("glGetProgramiv", name, LINK_STATUS) != 0
                && uniform(sizeName) >= 0;
    }

    void use(Renderer.Size current) {
        gl.useProgram.call(name);
        if (!current.equals(size)) {
            size = current;
            gl.function("glUniform2i").call(sizeUniform, current.width(), current.height());
        }
    }

    void delete() {
        gl.function("glDeleteProgram").call(name);
    }
}
