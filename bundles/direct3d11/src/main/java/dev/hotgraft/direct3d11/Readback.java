package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.PresentRenderer;
import dev.hotgraft.spi.render.Renderer;
import java.lang.foreign.Arena;

/** Copies a back buffer to a screenshot. */
record Readback(long device, long context, Renderer.Size size, int format) {
    private static final int CHANNELS = 3;

    Renderer.Screenshot of(long buffer, int samples) {
        Owned owned = new Owned();
        try (Arena arena = Arena.ofConfined()) {
            long source = buffer;
            if (samples > 1) {
                source = owned.keep(texture(arena, D3d.USAGE_DEFAULT, 0));
                Com.method(context, D3d.RESOLVE).call(context, source, 0, buffer, 0, format);
            }
            long staging = owned.keep(texture(arena, D3d.USAGE_STAGING, D3d.CPU_READS));
            Com.call(context, D3d.COPY_RESOURCE, staging, source);
            long mapped = arena.allocate(JAVA_LONG, 2).address();
            Com.check(
                    "to read the picture",
                    Com.method(context, D3d.MAP).call(context, staging, 0, D3d.MAP_READ, 0, mapped));
            try {
                return new Renderer.Screenshot(
                        size, pixels(RawMemory.getLong(mapped), RawMemory.getInt(mapped + Long.BYTES)));
            } finally {
                Com.call(context, D3d.UNMAP, staging, 0);
            }
        } finally {
            owned.releaseAll();
        }
    }

    private long texture(Arena arena, int usage, int access) {
        return Com.create(
                "a copy of the picture",
                device,
                D3d.CREATE_TEXTURE,
                Com.fields(arena, size.width(), size.height(), 1, 1, format, 1, 0, usage, 0, access, 0),
                0);
    }

    private byte[] pixels(long rows, int rowBytes) {
        byte[] pixels = new byte[size.width() * size.height() * CHANNELS];
        for (int y = 0, at = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                for (int channel = 0; channel < CHANNELS; channel++) {
                    pixels[at++] = (byte) value(rows + (long) y * rowBytes, x, channel);
                }
            }
        }
        return pixels;
    }

    private int value(long row, long x, int channel) {
        return switch (format) {
            case Dxgi.RGBA_8, Dxgi.RGBA_8_SRGB -> RawMemory.getByte(row + 4 * x + channel);
            case Dxgi.BGRA_8, Dxgi.BGRA_8_SRGB -> RawMemory.getByte(row + 4 * x + 2 - channel);
            case Dxgi.RGB_10 -> RawMemory.getInt(row + 4 * x) >> (10 * channel + 2);
            case Dxgi.RGBA_16_FLOAT -> toSrgb(Float.float16ToFloat(RawMemory.getShort(row + 8 * x + 2L * channel)));
            default -> throw new PresentRenderer.Unfit("its format has the unknown number " + format);
        };
    }

    private static int toSrgb(float light) {
        double within = Math.clamp(light, 0, 1);
        return (int) Math.round(
                255 * (within <= 0.0031308 ? within * 12.92 : 1.055 * Math.pow(within, 1 / 2.4) - 0.055));
    }
}
