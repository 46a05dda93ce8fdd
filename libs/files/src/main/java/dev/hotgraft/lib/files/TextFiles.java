package dev.hotgraft.lib.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the files that players edit. A failure's message is for the player, and completes "The file ...". */
public final class TextFiles {
    private static final int MEGABYTE = 1 << 20;

    /** Far more than any file of settings, and little enough to read in a moment. */
    public static final int LARGEST_BYTES = MEGABYTE;

    private TextFiles() {}

    /** The file's UTF-8 text without a byte order mark, or nothing if there is no such file. */
    public static Optional<String> read(Path file) throws IOException {
        return read(file, LARGEST_BYTES / MEGABYTE);
    }

    public static Optional<String> read(Path file, int mostMegabytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(read(in, mostMegabytes));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (FileSystemException e) {
            throw new IOException("cannot be read (" + e.getClass().getSimpleName() + "). Check its permissions", e);
        }
    }

    public static String read(InputStream in, int mostMegabytes) throws IOException {
        byte[] bytes = in.readNBytes(mostMegabytes * MEGABYTE + 1);
        if (bytes.length > mostMegabytes * MEGABYTE) {
            throw new IOException("is larger than " + mostMegabytes + " MB. Shorten or delete it");
        }
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new IOException("is not UTF-8 text. Save it again with the encoding set to UTF-8", e);
        }
    }
}
