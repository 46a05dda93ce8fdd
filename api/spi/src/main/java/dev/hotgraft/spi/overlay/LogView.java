package dev.hotgraft.spi.overlay;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.host.LogLine;
import java.util.List;

/** The log as tabs and pages show it. */
public final class LogView {

    private static final int TIME_WIDTH = 7;

    private LogView() {}

    public static void draw(Ui ui, List<LogLine> lines, boolean withSource) {
        ui.feed("log", lines.size(), Ui.FILL, row -> {
            LogLine line = lines.get(row);
            ui.code(
                    " ".repeat(Math.max(0, TIME_WIDTH - line.time().length())) + line.time() + "  "
                            + (withSource ? line.source() + ": " : "") + line.text(),
                    switch (line.level()) {
                        case INFO -> Tone.NORMAL;
                        case WARN -> Tone.WARNING;
                        case ERROR -> Tone.BAD;
                    });
        });
    }
}
