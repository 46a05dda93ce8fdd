package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.Texture;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A device's copies of the textures that are being drawn. */
final class Textures {
    static final Texture WHITE =
            new Texture(1, 1, Texture.Format.ALPHA, Arena.ofAuto().allocateFrom(ValueLayout.JAVA_BYTE, (byte) -1));

    private final long device;
    private final Map<Texture, Long> views = new HashMap<>();

    Textures(long device) {
        this.device = device;
    }

    /** A new one takes the place of those that the list does not draw. */
    long viewOf(Texture texture, DrawList list) {
        Long view = views.get(texture);
        if (view == null) {
            Set<Texture> drawn = list.textures();
            List.copyOf(views.keySet()).stream()
                    .filter(kept -> !drawn.contains(kept) && !kept.equals(WHITE))
                    .map(views::remove)
                    .forEach(Com::release);
            view = send(texture);
            views.put(texture, view);
        }
        return view;
    }

    private long send(Texture texture) {
        boolean alpha = texture.format() == Texture.Format.ALPHA;
        try (Arena arena = Arena.ofConfined()) {
            long description = Com.fields(
                    arena,
                    texture.width(),
                    texture.height(),
                    1,
                    1,
                    alpha ? Dxgi.A_8 : Dxgi.RGBA_8,
                    1,
                    0,
                    D3d.USAGE_IMMUTABLE,
                    D3d.BIND_RESOURCE,
                    0,
                    0);
            long content = arena.allocateFrom(
                            JAVA_LONG, texture.pixels().address(), texture.width() * (alpha ? 1L : 4L))
                    .address();
            long made = Com.create("a texture", device, D3d.CREATE_TEXTURE, description, content);
            try {
                return Com.create("a texture's view", device, D3d.CREATE_RESOURCE_VIEW, made, 0);
            } finally {
                Com.release(made);
            }
        }
    }

    void close() {
        views.values().forEach(Com::release);
        views.clear();
    }
}
