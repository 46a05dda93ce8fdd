package dev.hotgraft.spi.host;

/**
 * One line of the log. A message with several has one of these for each.
 *
 * @param time seconds since the start, as the file has them
 */
public record LogLine(String time, Level level, String source, String text) {

    public enum Level {
        INFO,
        WARN,
        ERROR
    }
}
