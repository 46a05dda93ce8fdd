package dev.hotgraft.lib.files;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the files that players edit. */
public final class TextFiles {

    /** Far more than any file of settings, and little enough to read in a moment. */
    public static final int LARGEST_BYTES = 1 << 20;

    private TextFiles() {}

    /**
     * The file's UTF-8 text without a byte order mark, or nothing if there is no such file.
     *
     * @throws IOException with a message for the player, which completes "The file ..."
     */
    public static Optional<String> read(Path file) throws IOException {
        try {
            if (Files.size(file) > LARGEST_BYTES) {
                throw new IOException("is larger than 1 MB. Shorten or delete it");
            }
            String text = Files.readString(file);
            return Optional.of(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (CharacterCodingException e) {
            throw new IOException("is not UTF-8 text. Save it again with the encoding set to UTF-8", e);
        } catch (FileSystemException e) {
            throw new IOException("cannot be read (" + e.getClass().getSimpleName() + "). Check its permissions", e);
        }
    }
}
