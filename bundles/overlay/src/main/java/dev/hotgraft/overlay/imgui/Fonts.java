package dev.hotgraft.overlay.imgui;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.Texture;
import imgui.ImFont;
import imgui.ImFontAtlas;
import imgui.ImFontConfig;
import imgui.ImGui;
import imgui.flag.ImFontAtlasFlags;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;

/** The three fonts at one scale, and the texture that holds their glyphs. */
record Fonts(ImFont body, ImFont heading, ImFont code, Texture atlas) {

    private static final float BODY_PIXELS = 17;
    private static final float HEADING_PIXELS = 21;
    private static final float CODE_PIXELS = 17;

    /** Latin with all its accents, Greek, Cyrillic, punctuation, currencies, arrows, and the sign for what is missing, as pairs of first and last. */
    private static final String RANGES =
            " \u024f\u0370\u03ff\u0400\u04ff\u1ea0\u1eff\u2000\u2044\u20a0\u20bf\u2122\u2122\u2190\u2199\u2212\u2212\u25a0\u25cf\u2605\u2606\u2713\u2717\ufffd\ufffd\0";

    // The binding would give ImGui pointers into the Java heap to keep, and allocates there while it blocks the
    // collector. So these fields of ImFontConfig and ImFontAtlas are reached directly.
    private static final int CONFIG_DATA = 0;
    private static final int CONFIG_RANGES = 56;
    private static final int ATLAS_PIXELS = 32;
    private static final int ATLAS_WIDTH = 48;
    private static final int ATLAS_HEIGHT = 52;

    static Fonts build(float scale) {
        ImFontAtlas atlas = ImGui.getIO().getFonts();
        try (Arena arena = Arena.ofConfined()) {
            ImFont body = add(atlas, "Inter-Regular.otf", BODY_PIXELS * scale, arena);
            ImFont heading = add(atlas, "Inter-SemiBold.otf", HEADING_PIXELS * scale, arena);
            ImFont code = add(atlas, "JetBrainsMono-Regular.ttf", CODE_PIXELS * scale, arena);
            atlas.addFlags(ImFontAtlasFlags.NoPowerOfTwoHeight);
            if (!atlas.build()) {
                throw new IllegalStateException("The fonts cannot be read");
            }
            int width = RawMemory.getInt(atlas.ptr + ATLAS_WIDTH);
            int height = RawMemory.getInt(atlas.ptr + ATLAS_HEIGHT);
            MemorySegment pixels = RawMemory.slice(RawMemory.getLong(atlas.ptr + ATLAS_PIXELS), (long) width * height);
            Texture texture = new Texture(
                    width,
                    height,
                    Texture.Format.ALPHA,
                    Arena.ofAuto().allocate(pixels.byteSize()).copyFrom(pixels));
            atlas.clearTexData();
            atlas.setTexID(Mesh.ATLAS_ID);
            return new Fonts(body, heading, code, texture);
        }
    }

    private static ImFont add(ImFontAtlas atlas, String name, float pixels, Arena arena) {
        ImFontConfig config = new ImFontConfig();
        try (InputStream file = Objects.requireNonNull(Fonts.class.getResourceAsStream("/fonts/" + name), name)) {
            MemorySegment data = arena.allocateFrom(ValueLayout.JAVA_BYTE, file.readAllBytes());
            RawMemory.putLong(config.ptr + CONFIG_DATA, data.address());
            RawMemory.putLong(
                    config.ptr + CONFIG_RANGES,
                    arena.allocateFrom(ValueLayout.JAVA_CHAR, RANGES.toCharArray())
                            .address());
            config.setFontDataSize((int) data.byteSize());
            config.setFontDataOwnedByAtlas(false);
            config.setSizePixels(Math.round(pixels));
            // Small text needs positions finer than a pixel to be evenly spaced.
            config.setOversampleH(pixels < 30 ? 2 : 1);
            config.setRasterizerMultiply(1.15f);
            return atlas.addFont(config);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            config.destroy();
        }
    }
}
