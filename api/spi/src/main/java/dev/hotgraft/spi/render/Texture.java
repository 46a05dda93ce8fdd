package dev.hotgraft.spi.render;

import java.lang.foreign.MemorySegment;

/** Pixels that never change. The object is the handle: a renderer keeps its copy for as long as it is drawn. */
public final class Texture {

    /** What each pixel holds. */
    public enum Format {
        /** One byte: the opacity of white. */
        ALPHA,
        /** Four bytes, not premultiplied. */
        RGBA
    }

    private final int width;
    private final int height;
    private final Format format;
    private final MemorySegment pixels;

    /** The pixels are in native memory, row by row from the top, with no padding. */
    public Texture(int width, int height, Format format, MemorySegment pixels) {
        this.width = width;
        this.height = height;
        this.format = format;
        this.pixels = pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Format format() {
        return format;
    }

    public MemorySegment pixels() {
        return pixels;
    }
}
