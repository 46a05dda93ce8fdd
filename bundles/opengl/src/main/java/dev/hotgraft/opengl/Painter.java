package dev.hotgraft.opengl;

import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.render.Texture;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Draws a list. The game's state has been borrowed whenever this changes any. */
final class Painter {

    private static final int TRIANGLES = 4;
    private static final int UNSIGNED_INT = 0x1405;
    private static final int FLOAT = 0x1406;

    private static final int ELEMENT_ARRAY_BUFFER = 0x8893;
    private static final int ELEMENT_ARRAY_BUFFER_BINDING = 0x8895;
    private static final int STREAM_DRAW = 0x88e0;

    private final Gl gl;
    private final Program plain;
    private final Map<Texture.Format, Program> textured = new EnumMap<>(Texture.Format.class);
    private final Textures textures;
    private final int vertexArray;
    private final int vertices;
    private final int indices;

    Painter(Gl gl) {
        this.gl = gl;
        this.plain = new Program(gl, null);
        for (Texture.Format format : Texture.Format.values()) {
            textured.put(format, new Program(gl, format));
        }
        this.textures = new Textures(gl);
        this.vertexArray = gl.generate("glGenVertexArrays");
        this.vertices = gl.generate("glGenBuffers");
        this.indices = gl.generate("glGenBuffers");
        gl.bindVertexArray.call(vertexArray);
        gl.bindBuffer.call(Gl.ARRAY_BUFFER, vertices);
        gl.bindBuffer.call(ELEMENT_ARRAY_BUFFER, indices);
        attribute(0, 2, FLOAT, 0);
        attribute(1, 2, FLOAT, DrawList.TEXTURE_POSITION_OFFSET);
        attribute(2, 4, Gl.UNSIGNED_BYTE, DrawList.COLOUR_OFFSET);
    }

    private void attribute(int index, int count, int type, int offset) {
        gl.function("glEnableVertexAttribArray").call(index);
        gl.function("glVertexAttribPointer")
                .call(index, count, type, type == FLOAT ? 0 : 1, DrawList.VERTEX_BYTES, offset);
    }

    /** A context that shares with the old one has its program, but no vertex array is shared. */
    boolean isIntact() {
        if (!plain.isIntact() || (byte) gl.function("glIsVertexArray").call(vertexArray) == 0) {
            return false;
        }
        int games = gl.integer(States.VERTEX_ARRAY_BINDING);
        gl.bindVertexArray.call(vertexArray);
        boolean ours = gl.integer(ELEMENT_ARRAY_BUFFER_BINDING) == indices;
        gl.bindVertexArray.call(games);
        return ours;
    }

    void paint(DrawList list, Renderer.Size size) {
        gl.viewport.call(0, 0, size.width(), size.height());

        gl.bindVertexArray.call(vertexArray);
        gl.bindBuffer.call(Gl.ARRAY_BUFFER, vertices);
        gl.bufferData.call(
                Gl.ARRAY_BUFFER, list.vertices().size(), list.vertices().address(), STREAM_DRAW);
        gl.bufferData.call(
                ELEMENT_ARRAY_BUFFER, list.indices().size(), list.indices().address(), STREAM_DRAW);
        Texture bound = null;
        Program used = null;
        for (int i = 0; i < list.batchCount(); i++) {
            DrawList.Batch batch = list.batch(i);
            if (batch.texture instanceof Texture texture && !texture.equals(bound)) {
                textures.bind(texture, list);
                bound = texture;
            }
            Program program = batch.texture instanceof Texture texture
                    ? Objects.requireNonNull(textured.get(texture.format()))
                    : plain;
            if (!program.equals(used)) {
                program.use(size);
                used = program;
            }
            gl.scissor.call(
                    batch.left, size.height() - batch.bottom, batch.right - batch.left, batch.bottom - batch.top);
            gl.drawElements.call(TRIANGLES, batch.indexCount, UNSIGNED_INT, (long) batch.firstIndex * Integer.BYTES);
        }
    }

    void delete() {
        plain.delete();
        textured.values().forEach(Program::delete);
        textures.deleteAll();
        gl.delete("glDeleteVertexArrays", vertexArray);
        gl.delete("glDeleteBuffers", vertices);
        gl.delete("glDeleteBuffers", indices);
    }
}
