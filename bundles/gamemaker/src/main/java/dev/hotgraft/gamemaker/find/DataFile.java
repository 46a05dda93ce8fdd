package dev.hotgraft.gamemaker.find;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** What the {@code data.win} beside an executable says of its code. */
public enum DataFile {
    /** There is none, so nothing speaks for GameMaker. */
    ABSENT,
    WITHOUT_BYTECODE,
    WITH_BYTECODE;

    private static final int HEADER_BYTES = 8;
    private static final int MOST_CHUNKS = 256;

    public static DataFile beside(Path executable) {
        try (RandomAccessFile file =
                new RandomAccessFile(executable.resolveSibling("data.win").toFile(), "r")) {
            return file.readInt() == tag("FORM") ? amongChunks(file) : ABSENT;
        } catch (IOException _) {
            return ABSENT;
        }
    }

    private static DataFile amongChunks(RandomAccessFile file) throws IOException {
        long at = HEADER_BYTES;
        for (int chunk = 0; chunk < MOST_CHUNKS && at + HEADER_BYTES <= file.length(); chunk++) {
            file.seek(at);
            boolean isCode = file.readInt() == tag("CODE");
            long size = Integer.toUnsignedLong(Integer.reverseBytes(file.readInt()));
            // The chunk begins with the number of its entries.
            if (isCode
                    && size >= Integer.BYTES
                    && file.getFilePointer() + Integer.BYTES <= file.length()
                    && file.readInt() != 0) {
                return WITH_BYTECODE;
            }
            at += HEADER_BYTES + size;
        }
        return WITHOUT_BYTECODE;
    }

    private static int tag(String letters) {
        return ByteBuffer.wrap(letters.getBytes(StandardCharsets.US_ASCII)).getInt();
    }
}
