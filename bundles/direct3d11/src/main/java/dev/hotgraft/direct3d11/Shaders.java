package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.PresentRenderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** The overlay's shaders, compiled by the system's compiler when they are first needed. */
final class Shaders {
    private static final int BLOB_ADDRESS = 3;
    private static final int BLOB_SIZE = 4;

    // The constants are the two factors from pixels to the viewport, whether the texture has only alpha, and whether
    // the
    // target wants linear light.
    private static final String SOURCE = """
        cbuffer constants : register(b0) { float4 settings; };
        struct Point { float4 position : SV_POSITION; float4 tint : COLOR0; float2 at : TEXCOORD0; };
        Texture2D picture : register(t0);
        SamplerState smooth : register(s0);

        Point place(float2 position : POSITION, float2 at : TEXCOORD0, float4 tint : COLOR0) {
            Point result;
            result.position = float4(position * settings.xy + float2(-1, 1), 0, 1);
            result.tint = tint;
            result.at = at;
            return result;
        }

        float4 shade(Point input) : SV_Target {
            float4 texel = picture.Sample(smooth, input.at);
            float3 colour = input.tint.rgb * max(texel.rgb, settings.zzz);
            float3 above = saturate((colour - 0.04045) * 1000000);
            float3 light = lerp(colour / 12.92, pow((colour + 0.055) / 1.055, 2.4), above);
            return float4(lerp(colour, light, settings.www), input.tint.a * texel.a);
        }
        """;

    private Shaders() {}

    /** The bytes last as long as the arena. */
    static MemorySegment compile(String function, String profile, Arena arena) {
        MemorySegment blobs = arena.allocate(JAVA_LONG, 2);
        long result = compiler()
                .callWith(
                        arena.allocateFrom(SOURCE).address(),
                        SOURCE.length(),
                        0,
                        0,
                        0,
                        arena.allocateFrom(function).address(),
                        arena.allocateFrom(profile).address(),
                        0,
                        0,
                        blobs.address(),
                        blobs.address() + Long.BYTES);
        long code = blobs.getAtIndex(JAVA_LONG, 0);
        long messages = blobs.getAtIndex(JAVA_LONG, 1);
        try {
            Com.check(
                    "the shader"
                            + (messages == 0
                                    ? ""
                                    : ": "
                                            + RawMemory.text(contentOf(messages).address())
                                                    .strip()),
                    result);
            return arena.allocate(contentOf(code).byteSize()).copyFrom(contentOf(code));
        } finally {
            Com.release(code);
            Com.release(messages);
        }
    }

    private static NativeFunction compiler() {
        try {
            return NativeFunction.of("d3dcompiler_47.dll", "D3DCompile");
        } catch (IllegalArgumentException _) {
            throw new PresentRenderer.Unfit("the system lacks d3dcompiler_47.dll");
        }
    }

    private static MemorySegment contentOf(long blob) {
        return RawMemory.slice(
                Com.method(blob, BLOB_ADDRESS).call(blob),
                Com.method(blob, BLOB_SIZE).call(blob));
    }
}
