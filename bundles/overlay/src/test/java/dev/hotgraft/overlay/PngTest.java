package dev.hotgraft.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotgraft.api.ui.Image;
import dev.hotgraft.spi.render.Renderer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY
            })
    void eachKindOfFileGivesThePixelsThatWereSaved(int type) throws IOException {
        BufferedImage saved = new BufferedImage(3, 2, type);
        saved.setRGB(
                0, 0, 3, 2, new int[] {0xffffffff, 0xff000000, 0xffffffff, 0xff000000, 0xff000000, 0xffffffff}, 0, 3);
        if (type != BufferedImage.TYPE_BYTE_GRAY && type != BufferedImage.TYPE_USHORT_GRAY) {
            saved.setRGB(1, 1, 0x80ff3300);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(saved, "png", file);

        Image image = new Png().fromPng(file.toByteArray());

        assertThat(IntStream.range(0, 6).map(i -> image.pixel(i % 3, i / 3)).toArray())
                .isEqualTo(saved.getRGB(0, 0, 3, 2, null, 0, 3));
    }

    @Test
    void aFileThatIsCutShortAnywhereIsRefused() {
        byte[] file = Png.encode(new Renderer.Screenshot(new Renderer.Size(2, 1), new byte[] {1, 2, 3, 4, 5, 6}));

        assertThat(new Png().fromPng(file).pixel(1, 0)).isEqualTo(0xff040506);
        for (int length = 0; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> new Png().fromPng(cut))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("not a whole PNG");
        }
    }
}
