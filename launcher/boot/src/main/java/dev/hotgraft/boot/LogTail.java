package dev.hotgraft.boot;

import dev.hotgraft.spi.host.LogLine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The latest lines of the log, and of each source by itself, so that a talkative mod hides no other's. */
final class LogTail {

    private static final int MOST_LINES = 1000;
    private static final int MOST_LINES_A_SOURCE = 200;
    private static final int LONGEST_LINE = 500;
    private static final Pattern LOADER_FRAME =
            Pattern.compile("\\s+at (\\S*/)?(dev\\.hotgraft|org\\.apache\\.felix|imgui|java|jdk)\\..*");
    private static final String PART_PREFIX = "dev.hotgraft.";

    private static final class Lines {
        final Deque<LogLine> lines = new ArrayDeque<>();

        @Nullable
        List<LogLine> snapshot;

        void add(LogLine line, int most) {
            if (lines.size() == most) {
                lines.removeFirst();
            }
            lines.add(line);
            snapshot = null;
        }

        List<LogLine> snapshot() {
            if (snapshot == null) {
                snapshot = List.copyOf(lines);
            }
            return snapshot;
        }
    }

    private final Lines all = new Lines();
    private final Map<String, Lines> bySource = new HashMap<>();

    synchronized void add(String time, LogLine.Level level, String source, List<String> message) {
        Lines own = bySource.computeIfAbsent(keyOf(source), _ -> new Lines());
        // Of a stack trace, the mod's own first frames are what matters. The file has them all.
        for (String text : message.stream()
                .filter(LOADER_FRAME.asMatchPredicate().negate())
                .limit(MOST_LINES_A_SOURCE / 4)
                .toList()) {
            LogLine line = new LogLine(
                    time, level, source, text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "…" : text);
            all.add(line, MOST_LINES);
            own.add(line, MOST_LINES_A_SOURCE);
        }
    }

    /** A part of the loader writes under its ID or its short name. */
    private static String keyOf(String source) {
        return source.startsWith(PART_PREFIX) ? source.substring(PART_PREFIX.length()) : source;
    }

    synchronized List<LogLine> of(@Nullable String source) {
        Lines lines = source == null ? all : bySource.get(keyOf(source));
        return lines == null ? List.of() : lines.snapshot();
    }
}
