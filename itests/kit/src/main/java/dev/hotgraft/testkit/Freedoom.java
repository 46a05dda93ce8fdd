package dev.hotgraft.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Debian's Freedoom, and its built-in demos. */
public final class Freedoom {

    public static final Path WAD = Path.of("/usr/share/games/doom/freedoom1.wad");

    private static final int DIRECTORY_ENTRY_BYTES = 16;

    private Freedoom() {}

    /** Copies a lump, such as {@code DEMO4}, to a file. */
    public static Path extract(String lump, Path file) {
        byte[] bytes = Io.get(() -> Files.readAllBytes(WAD));
        ByteBuffer wad = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int entry = IntStream.range(0, wad.getInt(4))
                .map(index -> wad.getInt(8) + index * DIRECTORY_ENTRY_BYTES)
                .filter(at -> new String(bytes, at + 8, 8, UTF_8).trim().equals(lump))
                .findFirst()
                .orElseThrow();
        return Io.get(() -> Files.write(
                file, Arrays.copyOfRange(bytes, wad.getInt(entry), wad.getInt(entry) + wad.getInt(entry + 4))));
    }
}
