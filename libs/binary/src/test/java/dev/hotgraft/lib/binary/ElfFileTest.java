package dev.hotgraft.lib.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ElfFileTest {

    private static final Path JAVA_LIBRARY = Path.of(System.getProperty("java.home"), "lib/libjava.so");

    private static List<String[]> definedByNm(Path file) throws IOException {
        Process nm = new ProcessBuilder("nm", "--dynamic", "--defined-only", file.toString()).start();
        return nm.inputReader()
                .lines()
                .map(line -> line.split(" "))
                .filter(row -> row[1].matches("[TDBR]"))
                .toList();
    }

    @Test
    void findsWhatNmDoesAndTakesTheDefaultVersion() throws IOException {
        Path libc = Files.readAllLines(Path.of("/proc/self/maps")).stream()
                .filter(line -> line.endsWith("/libc.so.6"))
                .map(line -> Path.of(line.substring(line.indexOf('/'))))
                .findFirst()
                .orElseThrow();
        for (Path path : List.of(JAVA_LIBRARY, libc)) {
            Binary file = Binary.open(path);
            List<String[]> current = definedByNm(path).stream()
                    .filter(row -> row[2].contains("@@") || !row[2].contains("@"))
                    .toList();

            assertThat(current).hasSizeGreaterThan(100);
            for (String[] row : current) {
                String name = row[2].split("@")[0];
                if (!name.matches("errno|__h_errno|__resp|__libc_dlerror_result")) { // thread-local
                    assertThat(file.find(name))
                            .as(name)
                            .extracting(Symbol::offset)
                            .containsExactly(Long.parseLong(row[0], 16));
                }
            }
        }
    }

    @Test
    void anImportIsNotADefinition() throws IOException {
        assertThat(Binary.open(JAVA_LIBRARY).find("malloc")).isEmpty();
    }

    @Property(seed = "1", tries = 500)
    void aDamagedFileGivesAResultOrAClearError(@ForAll long seed) throws IOException {
        byte[] bytes = Files.readAllBytes(JAVA_LIBRARY);
        Random random = new Random(seed);
        // Headers and tables are at the two ends.
        for (int i = 0; i < 40; i++) {
            int distance = random.nextInt(4096);
            bytes[random.nextBoolean() ? distance : bytes.length - 1 - distance] = (byte) random.nextInt();
        }
        try {
            assertThat(Binary.of(ByteBuffer.wrap(bytes)).find("JNU_ThrowByName"))
                    .allMatch(symbol -> symbol.name().equals("JNU_ThrowByName"));
        } catch (MalformedBinaryException e) {
            assertThat(e).hasMessageMatching("its? .*");
        }
    }
}
