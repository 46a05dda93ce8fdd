package dev.hotgraft.settings;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/**
 * A settings file's text, with the values of all lines that can be read.
 *
 * @param values plain values by dotted key
 */
record TomlDocument(String text, Map<String, Object> values, Map<String, Integer> lines, List<Mistake> mistakes) {

    static final TomlDocument EMPTY = new TomlDocument("", Map.of(), Map.of(), List.of());

    static TomlDocument parse(String text) {
        if (text.isEmpty()) {
            return EMPTY;
        }
        TomlParseResult table = Toml.parse(text);
        Map<String, Object> values = new LinkedHashMap<>();
        Map<String, Integer> lines = new HashMap<>();
        for (List<String> path : table.keyPathSet()) {
            String key = String.join(".", path);
            TomlPosition position = table.inputPositionOf(path);
            values.put(key, plain(Objects.requireNonNull(table.get(path))));
            lines.put(key, position == null ? Mistake.NO_LINE : position.line());
        }
        List<String> source = text.lines().toList();
        Map<Integer, Mistake> firstOfEachLine = new TreeMap<>();
        table.errors()
                .forEach(error -> firstOfEachLine.computeIfAbsent(
                        error.position().line(),
                        line -> new Mistake(
                                line,
                                error.getMessage() + "." + advice(line <= source.size() ? source.get(line - 1) : ""))));
        return new TomlDocument(text, values, lines, List.copyOf(firstOfEachLine.values()));
    }

    /** The value that this text would be in a file, or null if it would be a mistake. */
    static @Nullable Object valueOf(String text) {
        TomlDocument line = parse("value = " + text);
        return line.mistakes().isEmpty() ? line.values().get("value") : null;
    }

    /** A file that cannot be read at all. */
    static TomlDocument unreadable(String reason) {
        return new TomlDocument(
                "", Map.of(), Map.of(), List.of(new Mistake(Mistake.NO_LINE, "The file " + reason + ".")));
    }

    private static Object plain(Object value) {
        return value instanceof TomlArray array
                ? array.toList().stream().map(TomlDocument::plain).toList()
                : value;
    }

    private static String advice(String line) {
        if (Pattern.compile("[\u2018\u2019\u201c\u201d\u201e]").matcher(line).find()) {
            return " Use straight quotes (\") around text, and none around a number.";
        }
        if (Pattern.compile("[\\p{Zs}\\p{Cf}&&[^ ]]").matcher(line).find()) {
            return " The line has an unusual space in it, perhaps from a web page. Type it again.";
        }
        if (Pattern.compile("=\\s*[-+]?\\d+,\\d").matcher(line).find()) {
            return " Write decimals with a point, as in 1.5, and no thousands separator.";
        }
        if (Pattern.compile("=\\s*\\p{L}").matcher(line).find()) {
            return " Text goes in quotes, a number is in digits, and true and false are written in small letters.";
        }
        return line.contains("\\")
                ? " Put text that has backslashes in 'single quotes'."
                : " A line looks like: name = 0.5";
    }

    int lineOf(String key) {
        return lines.getOrDefault(key, Mistake.NO_LINE);
    }

    /**
     * The text with these values set, and all else as it was.
     *
     * @param comments what to write above a key or group that the file does not have yet
     */
    TomlDocument with(Map<String, Object> changes, Map<String, List<String>> comments) {
        TomlParseResult table = Toml.parse(text);
        changes.forEach((key, value) -> {
            List<String> path = List.of(key.split("\\.", -1));
            List<List<String>> added = IntStream.rangeClosed(1, path.size())
                    .mapToObj(length -> path.subList(0, length))
                    .filter(prefix -> !table.contains(prefix))
                    .toList();
            table.set(path, value);
            for (List<String> prefix : added) {
                List<String> comment = comments.get(String.join(".", prefix));
                if (comment != null) {
                    table.setCommentAbove(prefix, comment);
                }
            }
        });
        // The library ends new lines as the system does, which need not be as the file does.
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        String written = table.toToml().replaceAll("\r?\n", lineEnd);
        TomlDocument edited = parse(written.endsWith("\n") ? written : written + lineEnd);
        if (!edited.mistakes.isEmpty() || !edited.values.entrySet().containsAll(changes.entrySet())) {
            throw new IllegalStateException("The changed file would not read back as it should");
        }
        return edited;
    }
}
