package dev.hotgraft.testkit;

import java.util.Objects;

/** An X server with no screen, on a free display. */
public final class Xvfb implements AutoCloseable {

    private final Process server;
    private final String display;

    public Xvfb() {
        server = Io.get(() -> new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
        display = ":" + Objects.requireNonNull(Io.get(() -> server.inputReader().readLine()), "Xvfb did not start");
    }

    public String display() {
        return display;
    }

    @Override
    public void close() {
        server.destroy();
    }
}
