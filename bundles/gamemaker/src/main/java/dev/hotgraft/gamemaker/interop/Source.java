package dev.hotgraft.gamemaker.interop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.gamemaker.find.NameList;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The text of one generated file, which is all ASCII. */
final class Source implements Closeable {
    private static final byte[] BEFORE_NAME = "    String ".getBytes(UTF_8);
    private static final byte[] BEFORE_TEXT = " = \"".getBytes(UTF_8);
    private static final byte[] AFTER_TEXT = "\";\n".getBytes(UTF_8);

    private final OutputStream file;
    // Its own, since a buffered stream takes a lock for each piece.
    private final byte[] buffer = new byte[32 << 10];
    private int used;

    Source(OutputStream file) {
        this.file = file;
    }

    Source add(String text) throws IOException {
        put(text.getBytes(StandardCharsets.ISO_8859_1), 0, text.length());
        return this;
    }

    /** Constants that hold their own names. The compiler copies those that a mod uses, so they cost nothing in the game. */
    void addConstants(NameList names, int first, int end, JavaNames scope) throws IOException {
        for (int index = first; index < end; index++) {
            addConstant(names, index, scope);
        }
    }

    private void addConstant(NameList names, int index, JavaNames scope) throws IOException {
        int start = names.startOf(index);
        int length = names.endOf(index) - start;
        if (JavaNames.isLegal(names.letters(), start, start + length)) {

            put(BEFORE_NAME, 0, BEFORE_NAME.length);
            put(names.letters(), start, length);
            put(BEFORE_TEXT, 0, BEFORE_TEXT.length);
            put(names.letters(), start, length);
            put(AFTER_TEXT, 0, AFTER_TEXT.length);
        } else if (scope.identifierOf(names.get(index)) instanceof String identifier) {
            add("    String " + identifier + " = \"" + JavaNames.escaped(names.get(index)) + "\";\n");
        }
    }

    private void put(byte[] bytes, int start, int length) throws IOException {
        if (used + length <= buffer.length) {
            System.arraycopy(bytes, start, buffer, used, length);
            used += length;
        } else {
            file.write(buffer, 0, used);
            file.write(bytes, start, length);
            used = 0;
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            file.write(buffer, 0, used);
        }
    }
}
