package dev.hotgraft.gamemaker.find;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFileTest {
    private static byte[] withCode(int entries) {
        return ByteBuffer.allocate(32)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("FORM".getBytes(UTF_8))
                .putInt(24)
                .put("GEN8".getBytes(UTF_8))
                .putInt(4)
                .putInt(7)
                .put("CODE".getBytes(UTF_8))
                .putInt(4)
                .putInt(entries)
                .array();
    }

    private static DataFile read(Path folder, byte[] content) throws IOException {
        Files.write(folder.resolve("data.win"), content);
        return DataFile.beside(folder.resolve("game.exe"));
    }

    @Test
    void onlyACodeChunkWithEntriesIsBytecode(@TempDir Path folder) throws IOException {
        assertThat(DataFile.beside(folder.resolve("game.exe"))).isEqualTo(DataFile.ABSENT);
        assertThat(read(folder, withCode(3))).isEqualTo(DataFile.WITH_BYTECODE);
        assertThat(read(folder, withCode(0))).isEqualTo(DataFile.WITHOUT_BYTECODE);
    }

    @Test
    void aDamagedFileIsStillGameMakers(@TempDir Path folder) throws IOException {
        Random random = new Random(6);
        for (int i = 0; i < 300; i++) {
            byte[] damaged = Arrays.copyOf(withCode(3), random.nextInt(5, 33));
            damaged[random.nextInt(4, damaged.length)] = (byte) random.nextInt();
            assertThat(read(folder, damaged)).isNotEqualTo(DataFile.ABSENT);
        }
    }
}
