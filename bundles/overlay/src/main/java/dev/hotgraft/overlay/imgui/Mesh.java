package dev.hotgraft.overlay.imgui;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.hotgraft.api.ui.Image;
import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.render.Texture;
import imgui.ImDrawData;
import imgui.ImGui;
import imgui.ImVec4;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Turns ImGui's draw data into one plain list, and its texture numbers into handles. */
final class Mesh {

    static final int ATLAS_ID = 0;

    private final Texture atlas;
    private final Map<Image, Texture> converted = new WeakHashMap<>();
    private final List<Texture> textures = new ArrayList<>();
    private final ImVec4 clip = new ImVec4();

    Mesh(Texture atlas) {
        this.atlas = atlas;
    }

    void beginFrame() {
        textures.clear();
        textures.add(atlas);
    }

    /** The number that stands for the image in this frame. */
    int idOf(Image image) {
        Texture texture = converted.computeIfAbsent(image, Mesh::convert);
        if (!textures.contains(texture)) {
            textures.add(texture);
        }
        return textures.indexOf(texture);
    }

    private static Texture convert(Image image) {
        MemorySegment pixels = Arena.ofAuto().allocate(JAVA_INT, (long) image.width() * image.height());
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                pixels.setAtIndex(JAVA_INT, (long) y * image.width() + x, Theme.ofArgb(image.pixel(x, y)));
            }
        }
        return new Texture(image.width(), image.height(), Texture.Format.RGBA, pixels);
    }

    void copyTo(DrawList list, Renderer.Size size) {
        ImDrawData data = ImGui.getDrawData();
        list.clear();
        for (int part = 0, parts = data.getCmdListsCount(); part < parts; part++) {
            int firstVertex = list.vertices().size() / DrawList.VERTEX_BYTES;
            // The binding returns one and the same buffer for both, so the vertices are copied first.
            ByteBuffer given = data.getCmdListVtxBufferData(part);
            ByteBuffer vertices = list.vertices().reserve(given.remaining()).put(given);
            ByteBuffer indices = data.getCmdListIdxBufferData(part);
            for (int command = 0, commands = data.getCmdListCmdBufferSize(part); command < commands; command++) {
                int base = firstVertex + data.getCmdListCmdBufferVtxOffset(part, command);
                int first = data.getCmdListCmdBufferIdxOffset(part, command);
                int end = first + data.getCmdListCmdBufferElemCount(part, command);
                int textureId = data.getCmdListCmdBufferTextureId(part, command);
                int textured = textureId == ATLAS_ID ? endOfBackground(vertices, base, indices, first, end) : first;
                data.getCmdListCmdBufferClipRect(clip, part, command);
                if (addBatch(list, size, null, textured - first)) {
                    copyIndices(indices, first, textured, base, list);
                }
                if (addBatch(list, size, textures.get(textureId), end - textured)) {
                    copyIndices(indices, textured, end, base, list);
                }
            }
        }
    }

    /** Backgrounds come first, and have most of the pixels but no need of the texture: all their corners are on one texel. */
    private static int endOfBackground(ByteBuffer vertices, int base, ByteBuffer indices, int first, int end) {
        int at = first;
        while (at < end
                && texelOf(vertices, base, indices, at) == texelOf(vertices, base, indices, at + 1)
                && texelOf(vertices, base, indices, at) == texelOf(vertices, base, indices, at + 2)) {
            at += 3;
        }
        return at;
    }

    private static long texelOf(ByteBuffer vertices, int base, ByteBuffer indices, int index) {
        return vertices.getLong((base + indices.getChar(index * Character.BYTES)) * DrawList.VERTEX_BYTES
                + DrawList.TEXTURE_POSITION_OFFSET);
    }

    private static void copyIndices(ByteBuffer indices, int first, int end, int base, DrawList list) {
        ByteBuffer wide = list.indices().reserve((end - first) * Integer.BYTES);
        for (int i = first; i < end; i++) {
            wide.putInt(base + indices.getChar(i * Character.BYTES));
        }
    }

    /** Returns false if nothing of it would show. */
    private boolean addBatch(DrawList list, Renderer.Size size, @Nullable Texture texture, int count) {
        int left = (int) Math.max(clip.x, 0);
        int top = (int) Math.max(clip.y, 0);
        int right = (int) Math.min(clip.z, size.width());
        int bottom = (int) Math.min(clip.w, size.height());
        if (count == 0 || right <= left || bottom <= top) {
            return false;
        }
        DrawList.Batch batch = list.addBatch();
        batch.texture = texture;
        batch.firstIndex = list.indices().size() / Integer.BYTES;
        batch.indexCount = count;
        batch.left = left;
        batch.top = top;
        batch.right = right;
        batch.bottom = bottom;
        return true;
    }
}
