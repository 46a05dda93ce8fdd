package dev.hotgraft.boot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Consumer;

/** A stream that hands each finished line to a consumer. */
final class LinePrinter extends OutputStream {

    private static final int LONGEST_LINE = 8192;

    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final Consumer<String> lines;

    private LinePrinter(Consumer<String> lines) {
        this.lines = lines;
    }

    static PrintStream to(Consumer<String> lines) {
        return new PrintStream(new LinePrinter(lines), true, UTF_8);
    }

    @Override
    public void write(int value) {
        line.write(value);
        if (value == '\n' || line.size() >= LONGEST_LINE) {
            lines.accept(line.toString(UTF_8));
            line.reset();
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            write(bytes[i]);
        }
    }
}
