package dev.hotgraft.testkit;

import dev.hotgraft.lib.files.SafeFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** An X server with no screen, on a free display. */
public final class Xvfb implements AutoCloseable {

    private static final int XWD_BYTES_A_LINE = 48;
    private static final int XWD_COLOURS = 76;
    private static final int XWD_COLOUR_BYTES = 12;

    private final Path folder = Io.get(() -> Files.createTempDirectory("hotgraft-screen"));
    private final Process server;
    private final String display;
    private final int width;
    private final int height;

    public Xvfb() {
        this(1280, 720);
    }

    public Xvfb(int width, int height) {
        this.width = width;
        this.height = height;
        server = Io.get(() -> new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        width + "x" + height + "x24",
                        "-fbdir",
                        folder.toString(),
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-nocursor")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
        display = ":" + Objects.requireNonNull(Io.get(() -> server.inputReader().readLine()), "Xvfb did not start");
    }

    public String display() {
        return display;
    }

    /** What the server itself has on its screen. It keeps that as an XWD file. */
    public Picture look() {
        ByteBuffer file = ByteBuffer.wrap(Io.get(() -> Files.readAllBytes(folder.resolve("Xvfb_screen0"))));
        int first = file.getInt(0) + file.getInt(XWD_COLOURS) * XWD_COLOUR_BYTES;
        int line = file.getInt(XWD_BYTES_A_LINE);
        file.order(ByteOrder.LITTLE_ENDIAN);
        return Picture.of(width, height, (x, y) -> file.getInt(first + y * line + x * Integer.BYTES));
    }

    @Override
    public void close() {
        server.destroy();
        Io.run(server::waitFor);
        Io.run(() -> SafeFiles.deleteTree(folder));
    }
}
