package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.render.Texture;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Objects;

/** Draws a list on one device, whose pipeline state must be Hotgraft's own meanwhile. */
final class Painter {
    private static final int CONSTANT_BYTES = 16;

    private final long device;
    private final long context;
    private final Pipeline pipeline;
    private final Textures textures;
    private final DynamicBuffer vertices;
    private final DynamicBuffer indices;
    private final DynamicBuffer constants;
    private final MemorySegment scratchMemory = Arena.ofAuto().allocate(JAVA_LONG, 4);
    private final long scratch = scratchMemory.address();

    Painter(long device, long context, Owned owned) {
        this.device = device;
        this.context = context;
        this.pipeline = new Pipeline(device, owned);
        this.textures = new Textures(device);
        this.vertices = new DynamicBuffer(device, context, D3d.BIND_VERTICES);
        this.indices = new DynamicBuffer(device, context, D3d.BIND_INDICES);
        this.constants = new DynamicBuffer(device, context, D3d.BIND_CONSTANTS);
    }

    /** A view that outlived the frame would keep the game from resizing or replacing its swap chain. */
    void paint(DrawList list, long buffer, Renderer.Size size, boolean linear) {
        if (list.batchCount() == 0) {
            return;
        }
        Com.check("a view of the back buffer", Com.call(device, D3d.CREATE_TARGET_VIEW, buffer, 0, scratch));
        long target = RawMemory.getLong(scratch);
        try {
            Com.call(context, D3d.SET_TARGETS, 1, scratch, 0);
            prepare(list, size);
            draw(list, size, linear);
        } finally {
            Com.call(context, D3d.SET_TARGETS, 0, 0, 0);
            Com.release(target);
        }
    }

    private void prepare(DrawList list, Renderer.Size size) {
        pipeline.bind(context);
        vertices.fill(list.vertices().address(), list.vertices().size());
        indices.fill(list.indices().address(), list.indices().size());
        RawMemory.putLong(scratch, DrawList.VERTEX_BYTES);
        Com.method(context, D3d.SET_VERTEX_BUFFERS)
                .call(context, 0, 1, vertices.asArray(), scratch, scratch + Integer.BYTES);
        Com.call(context, D3d.SET_INDEX_BUFFER, indices.buffer(), Dxgi.R_32_UINT, 0);
        putPair(0, 0, 0);
        putPair(1, size.width(), size.height());
        putPair(2, 0, 1);
        Com.call(context, D3d.SET_VIEWPORTS, 1, scratch);
    }

    private void draw(DrawList list, Renderer.Size size, boolean linear) {
        Texture bound = null;
        for (int i = 0; i < list.batchCount(); i++) {
            DrawList.Batch batch = list.batch(i);
            Texture texture = Objects.requireNonNullElse(batch.texture, Textures.WHITE);
            if (bound == null || texture.format() != bound.format()) {
                putPair(0, 2f / size.width(), -2f / size.height());
                putPair(1, texture.format() == Texture.Format.ALPHA ? 1 : 0, linear ? 1 : 0);
                constants.fill(scratch, CONSTANT_BYTES);
                Com.call(context, D3d.SET_VERTEX_CONSTANTS, 0, 1, constants.asArray());
                Com.call(context, D3d.SET_PIXEL_CONSTANTS, 0, 1, constants.asArray());
            }
            if (!texture.equals(bound)) {
                RawMemory.putLong(scratch, textures.viewOf(texture, list));
                Com.call(context, D3d.SET_PIXEL_RESOURCES, 0, 1, scratch);
                bound = texture;
            }
            RawMemory.putInt(scratch, batch.left);
            RawMemory.putInt(scratch + 4, batch.top);
            RawMemory.putInt(scratch + 8, batch.right);
            RawMemory.putInt(scratch + 12, batch.bottom);
            Com.call(context, D3d.SET_SCISSORS, 1, scratch);
            Com.call(context, D3d.DRAW_INDEXED, batch.indexCount, batch.firstIndex, 0);
        }
    }

    private void putPair(int pair, float first, float second) {
        scratchMemory.setAtIndex(ValueLayout.JAVA_FLOAT, 2L * pair, first);
        scratchMemory.setAtIndex(ValueLayout.JAVA_FLOAT, 2L * pair + 1, second);
    }

    void close() {
        textures.close();
        List.of(vertices, indices, constants).forEach(DynamicBuffer::close);
    }
}
