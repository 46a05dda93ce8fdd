package dev.hotgraft.testkit;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Pixels, as {@code 0xRRGGBB}, that compare by value. */
public final class Picture {

    private final int width;
    private final int[] pixels;

    private Picture(int width, int[] pixels) {
        this.width = width;
        this.pixels = pixels;
    }

    static Picture of(int width, int height, IntBinaryOperator pixel) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> pixel.applyAsInt(i % width, i / width) & 0xffffff);
        return new Picture(width, pixels);
    }

    public static Picture read(Path png) {
        BufferedImage image = Io.get(() -> ImageIO.read(png.toFile()));
        return of(image.getWidth(), image.getHeight(), image::getRGB);
    }

    public int width() {
        return width;
    }

    public int height() {
        return pixels.length / width;
    }

    public int at(int x, int y) {
        return pixels[y * width + x];
    }

    public Picture part(int left, int top, int partWidth, int partHeight) {
        return of(partWidth, partHeight, (x, y) -> at(left + x, top + y));
    }

    public long count(int colour) {
        return Arrays.stream(pixels).filter(pixel -> pixel == colour).count();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture picture && width == picture.width && Arrays.equals(pixels, picture.pixels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(pixels);
    }

    @Override
    public String toString() {
        return width + "x" + height() + " #" + Integer.toHexString(hashCode());
    }
}
