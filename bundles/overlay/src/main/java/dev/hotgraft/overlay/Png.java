package dev.hotgraft.overlay;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineByte;
import ar.com.hjg.pngj.ImageLineHelper;
import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReaderInt;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.PngChunkTRNS;
import dev.hotgraft.api.ui.Image;
import dev.hotgraft.api.ui.Images;
import dev.hotgraft.spi.render.Renderer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.osgi.service.component.annotations.Component;

/** PNG files. */
@Component(service = Images.class)
public final class Png implements Images {

    private static final int FAST = 3;

    static byte[] encode(Renderer.Screenshot picture) {
        ImageInfo info = new ImageInfo(picture.size().width(), picture.size().height(), Byte.SIZE, false);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        PngWriter writer = new PngWriter(file, info);
        writer.setCompLevel(FAST);
        ImageLineByte line = new ImageLineByte(info);
        for (int row = 0; row < info.rows; row++) {
            System.arraycopy(picture.pixels(), row * info.bytesPerRow, line.getScanline(), 0, info.bytesPerRow);
            writer.writeRow(line);
        }
        writer.end();
        return file.toByteArray();
    }

    @Override
    public Image fromPng(byte[] file) {
        try {
            PngReaderInt reader = new PngReaderInt(new ByteArrayInputStream(file));
            ImageInfo info = reader.imgInfo;
            if (Math.max(info.cols, info.rows) > Image.LONGEST_SIDE) {
                throw new IllegalArgumentException("The picture is " + info.cols + " by " + info.rows
                        + ", and may be at most " + Image.LONGEST_SIDE + " each way");
            }
            int[] pixels = new int[info.cols * info.rows];
            for (int row = 0; row < info.rows; row++) {
                convert(reader, reader.readRowInt(), pixels, row * info.cols);
            }
            reader.end();
            return Image.of(info.cols, info.rows, pixels);
        } catch (PngjException e) {
            throw new IllegalArgumentException("That is not a whole PNG file: " + e.getMessage(), e);
        }
    }

    private static void convert(PngReaderInt reader, ImageLineInt line, int[] pixels, int first) {
        ImageInfo info = reader.imgInfo;
        PngChunkTRNS transparency = reader.getMetadata().getTRNS();
        int[] samples = info.indexed
                ? ImageLineHelper.palette2rgba(line, reader.getMetadata().getPLTE(), transparency, null)
                : line.getScanline();
        int channels = info.indexed ? (transparency == null ? 3 : 4) : info.channels;
        int most = info.indexed ? 0xff : (1 << info.bitDepth) - 1;
        int step = channels < 3 ? 0 : 1;
        int[] clear = info.indexed || transparency == null
                ? new int[0]
                : step == 0 ? new int[] {transparency.getGray()} : transparency.getRGB();
        for (int x = 0; x < info.cols; x++) {
            int at = x * channels;
            boolean isClear = Arrays.equals(samples, at, at + channels, clear, 0, clear.length);
            int pixel = channels % 2 == 0 ? samples[at + channels - 1] * 0xff / most : isClear ? 0 : 0xff;
            for (int colour = 0; colour < 3; colour++) {
                pixel = (pixel << Byte.SIZE) | (samples[at + colour * step] * 0xff / most);
            }
            pixels[first + x] = pixel;
        }
    }
}
