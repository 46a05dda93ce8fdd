package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.DrawList;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The states and shaders that every frame is painted with. */
final class Pipeline {
    private static final int TRIANGLES = 4;
    private static final int ELEMENT_BYTES = 32;
    private static final int BLEND_WORDS = 66;
    private static final int ONE = 2;
    private static final int SOURCE_ALPHA = 5;
    private static final int INVERSE_SOURCE_ALPHA = 6;
    private static final int ADD = 1;
    private static final int ALL_CHANNELS = 15;
    private static final int SOLID = 3;
    private static final int CULL_NONE = 1;
    private static final int FILTER_LINEAR = 0x15;
    private static final int CLAMP = 3;
    private static final int COMPARE_NEVER = 1;

    private final long vertexShader;
    private final long pixelShader;
    private final long layout;
    private final long blending;
    private final long rasterizing;
    private final MemorySegment sampler = Arena.ofAuto().allocate(JAVA_LONG);

    Pipeline(long device, Owned owned) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment place = Shaders.compile("place", "vs_4_0", arena);
            MemorySegment shade = Shaders.compile("shade", "ps_4_0", arena);
            vertexShader = owned.keep(Com.create(
                    "the vertex shader", device, D3d.CREATE_VERTEX_SHADER, place.address(), place.byteSize(), 0));
            pixelShader = owned.keep(Com.create(
                    "the pixel shader", device, D3d.CREATE_PIXEL_SHADER, shade.address(), shade.byteSize(), 0));
            layout = owned.keep(Com.create(
                    "the vertex layout",
                    device,
                    D3d.CREATE_INPUT_LAYOUT,
                    elements(arena),
                    3,
                    place.address(),
                    place.byteSize()));
            int[] blend = {
                0, 0, 1, SOURCE_ALPHA, INVERSE_SOURCE_ALPHA, ADD, ONE, INVERSE_SOURCE_ALPHA, ADD, ALL_CHANNELS
            };
            blending = owned.keep(Com.create(
                    "blending", device, D3d.CREATE_BLEND_STATE, Com.fields(arena, Arrays.copyOf(blend, BLEND_WORDS))));
            // The ones switch on the clipping of depth and the scissors.
            rasterizing = owned.keep(Com.create(
                    "scissors",
                    device,
                    D3d.CREATE_RASTERIZER_STATE,
                    Com.fields(arena, SOLID, CULL_NONE, 0, 0, 0, 0, 1, 1, 0, 0)));
            sampler.set(
                    JAVA_LONG,
                    0,
                    owned.keep(Com.create(
                            "a sampler",
                            device,
                            D3d.CREATE_SAMPLER,
                            Com.fields(
                                    arena,
                                    FILTER_LINEAR,
                                    CLAMP,
                                    CLAMP,
                                    CLAMP,
                                    0,
                                    1,
                                    COMPARE_NEVER,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0))));
        }
    }

    private static long elements(Arena arena) {
        long elements = arena.allocate(3 * ELEMENT_BYTES, Long.BYTES).address();
        element(elements, arena.allocateFrom("POSITION"), Dxgi.RG_32_FLOAT, 0);
        element(
                elements + ELEMENT_BYTES,
                arena.allocateFrom("TEXCOORD"),
                Dxgi.RG_32_FLOAT,
                DrawList.TEXTURE_POSITION_OFFSET);
        element(elements + 2 * ELEMENT_BYTES, arena.allocateFrom("COLOR"), Dxgi.RGBA_8, DrawList.COLOUR_OFFSET);
        return elements;
    }

    private static void element(long element, MemorySegment name, int format, int offset) {
        RawMemory.putLong(element, name.address());
        RawMemory.putInt(element + 12, format);
        RawMemory.putInt(element + 20, offset);
    }

    void bind(long context) {
        Com.call(context, D3d.SET_TOPOLOGY, TRIANGLES);
        Com.call(context, D3d.SET_INPUT_LAYOUT, layout);
        Com.call(context, D3d.SET_VERTEX_SHADER, vertexShader, 0, 0);
        Com.call(context, D3d.SET_PIXEL_SHADER, pixelShader, 0, 0);
        Com.call(context, D3d.SET_PIXEL_SAMPLERS, 0, 1, sampler.address());
        Com.call(context, D3d.SET_BLEND_STATE, blending, 0, -1);
        Com.call(context, D3d.SET_RASTERIZER_STATE, rasterizing);
    }
}
