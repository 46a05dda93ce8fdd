package dev.hotgraft.boot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.host.LogLine;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;

/** Appends to the log that the shim has begun. Nothing is buffered, so a crash loses no line. */
final class LogFile {

    // Not a channel: an interrupt of one writer would close that for all.
    private final FileOutputStream file;
    private final long startNanos;
    private final LogTail tail = new LogTail();

    LogFile(Path path, long startNanos) throws IOException {
        this.file = new FileOutputStream(path.toFile(), true);
        this.startNanos = startNanos;
    }

    Log of(String source) {
        return new Log() {
            @Override
            public void info(String message) {
                write(LogLine.Level.INFO, source, message);
            }

            @Override
            public void warn(String message) {
                write(LogLine.Level.WARN, source, message);
            }

            @Override
            public void error(String message) {
                write(LogLine.Level.ERROR, source, message);
            }

            @Override
            public void error(String message, Throwable cause) {
                StringWriter trace = new StringWriter();
                cause.printStackTrace(new PrintWriter(trace));
                error(message + "\n" + trace);
            }
        };
    }

    LogTail tail() {
        return tail;
    }

    private void write(LogLine.Level level, String source, String message) {
        long millis = (System.nanoTime() - startNanos) / 1_000_000;
        String time = millis / 1000 + "." + Long.toString(1000 + millis % 1000).substring(1);
        List<String> lines = String.valueOf(message).lines().toList();
        tail.add(time, level, source, lines);
        // Further lines are indented, so that no message can pass for an entry of its own.
        String text = String.join("\n    ", lines);
        try {
            file.write((time + " " + level + " " + source + ": " + text + "\n").getBytes(UTF_8));
        } catch (IOException _) {
            // A full disk must not disturb the game, and there is nowhere left to report it.
        }
    }
}
