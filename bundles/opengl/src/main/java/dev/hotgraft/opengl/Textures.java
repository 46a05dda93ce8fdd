package dev.hotgraft.opengl;

import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A context's copies of the textures. Whenever one is added, those that are no longer drawn are deleted. */
final class Textures {

    private static final int RED = 0x1903;
    private static final int LINEAR = 0x2601;
    private static final int MAG_FILTER = 0x2800;
    private static final int MIN_FILTER = 0x2801;
    private static final int WRAP_S = 0x2802;
    private static final int WRAP_T = 0x2803;
    private static final int RGBA8 = 0x8058;
    private static final int CLAMP_TO_EDGE = 0x812f;
    private static final int R8 = 0x8229;
    private static final int FIRST_HIGH_NAME = 1 << 14;

    private final Gl gl;
    private final Map<Texture, Integer> names = new HashMap<>();

    Textures(Gl gl) {
        this.gl = gl;
    }

    void bind(Texture texture, DrawList list) {
        Integer name = names.get(texture);
        if (name != null) {
            gl.bindTexture.call(Gl.TEXTURE_2D, name);
            return;
        }
        Set<Texture> drawn = list.textures();
        List.copyOf(names.keySet()).stream()
                .filter(kept -> !drawn.contains(kept))
                .forEach(this::delete);
        names.put(texture, send(texture));
    }

    /** Old games number their own textures from 1 up without asking, and would take a low name as theirs. */
    private int freeName() {
        if (!gl.isCompatibility()) {
            return gl.generate("glGenTextures");
        }
        int name = FIRST_HIGH_NAME;
        while ((byte) gl.function("glIsTexture").call(name) != 0) {
            name++;
        }
        return name;
    }

    private int send(Texture texture) {
        int name = freeName();
        gl.bindTexture.call(Gl.TEXTURE_2D, name);
        Map.of(MIN_FILTER, LINEAR, MAG_FILTER, LINEAR, WRAP_S, CLAMP_TO_EDGE, WRAP_T, CLAMP_TO_EDGE)
                .forEach((parameter, value) -> gl.function("glTexParameteri").call(Gl.TEXTURE_2D, parameter, value));
        boolean alpha = texture.format() == Texture.Format.ALPHA;
        BorrowedState sending = States.forSending(gl);
        sending.borrow();
        gl.function("glTexImage2D")
                .callWith(
                        Gl.TEXTURE_2D,
                        0,
                        alpha ? R8 : RGBA8,
                        texture.width(),
                        texture.height(),
                        0,
                        alpha ? RED : Gl.RGBA,
                        Gl.UNSIGNED_BYTE,
                        texture.pixels().address());
        sending.giveBack();
        return name;
    }

    private void delete(Texture texture) {
        gl.delete("glDeleteTextures", Objects.requireNonNull(names.remove(texture)));
    }

    void deleteAll() {
        List.copyOf(names.keySet()).forEach(this::delete);
    }
}
