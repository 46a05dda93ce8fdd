package dev.hotgraft.api.ui;

import java.util.Objects;

/** A picture that never changes. Make it once and keep it, since each new one is sent to the graphics card. */
public final class Image {

    /** The longest that either side may be, in pixels. */
    public static final int LONGEST_SIDE = 4096;

    private final int width;
    private final int height;
    private final int[] pixels;

    private Image(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /**
     * Copies pixels of the form {@code 0xAARRGGBB}, row by row from the top left.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #LONGEST_SIDE}, or the count does not match
     */
    public static Image of(int width, int height, int... pixels) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "An image's sides must be from 1 to " + LONGEST_SIDE + ", and are " + width + " and " + height);
        }
        if (pixels.length != width * height) {
            throw new IllegalArgumentException("An image of " + width + " by " + height + " has " + width * height
                    + " pixels, not " + pixels.length);
        }
        return new Image(width, height, pixels.clone());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The pixel's colour, as {@code 0xAARRGGBB}. */
    public int pixel(int x, int y) {
        return pixels[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }
}
