package dev.hotgraft.lib.binary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the names that a disassembler has exported: Ghidra's symbol table or functions window as CSV, lines of
 * {@code name address} as its import script takes them, and the MAP files of IDA and of Microsoft's linker.
 */
public final class NameMap {
    // Where Ghidra puts a file that could be anywhere.
    private static final long GHIDRA_BASE = 0x100000;
    private static final int MOST_LINES_ABOVE_HEADING = 20;
    private static final int SAMPLE = 1000;
    private static final Pattern MAP_SEGMENT =
            Pattern.compile("(\\p{XDigit}{1,8}):(\\p{XDigit}{1,16})\\s+(\\p{XDigit}{1,16})H\\s+(\\S+)\\s+\\S+");
    private static final Pattern MAP_NAME =
            Pattern.compile("(\\p{XDigit}{1,8}):(\\p{XDigit}{1,16})\\s+(\\S+)(?:\\s+(\\p{XDigit}{16})\\s.*|(.*))");
    private static final Pattern ADDRESS = Pattern.compile("(?:[\\w.]+:+)?(?:0[xX])?(\\p{XDigit}{1,16})");
    private static final Pattern CELL = Pattern.compile("\\G(?:\"((?:[^\"]++|\"\")*+)\"|([^,;\\t]*+))(?:[,;\\t]|$)");

    private record Row(String name, long address) {}

    private NameMap() {}

    /**
     * The names that lie within the file.
     *
     * @throws IOException if there are none, with a message that completes "The map ..."
     */
    public static List<Symbol> parse(String text, Binary file) throws IOException {
        List<String> lines =
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        // A spreadsheet may have put a title above it.
        OptionalInt heading = IntStream.range(0, Math.min(lines.size(), MOST_LINES_ABOVE_HEADING))
                .filter(line -> headingOf(lines.get(line)).containsAll(List.of("name", "location")))
                .findFirst();
        List<Row> rows = heading.isPresent()
                ? fromCsv(headingOf(lines.get(heading.getAsInt())), lines.subList(heading.getAsInt() + 1, lines.size()))
                : text.contains("Publics by ") ? fromMap(lines, file) : fromLines(lines);
        long base = Stream.of(file.imageBase(), file.imageBase() == 0 ? GHIDRA_BASE : 0)
                .max(Comparator.comparingLong(candidate -> functionStarts(rows, candidate, file)))
                .orElseThrow();
        List<Symbol> symbols = rows.stream()
                .filter(row -> row.address() >= base && row.address() - base < file.imageSize())
                .map(row -> new Symbol(row.name(), row.address() - base, 0, kindAt(row.address() - base, file)))
                .distinct()
                .toList();
        if (symbols.isEmpty()) {
            throw new IOException(
                    "has no name with an address in this file. Export Ghidra's symbol table as CSV, or have IDA"
                            + " produce a MAP file with its segments, at the image base that the tool chose");
        }
        return symbols;
    }

    /** A label inside a function has an address, but is nothing to call or to hook as a function. */
    private static Symbol.Kind kindAt(long offset, Binary file) {
        return Symbol.Kind.of(file.isCode(offset) && !file.isInsideFunction(offset));
    }

    /** How well a base fits. Lying within the file at all breaks a tie. */
    private static long functionStarts(List<Row> rows, long base, Binary file) {
        long score = 0;
        for (int i = 0; i < rows.size(); i += 1 + rows.size() / SAMPLE) {
            long offset = rows.get(i).address() - base;
            if (offset >= 0 && offset < file.imageSize()) {
                score += file.functionAround(offset)
                                .filter(function -> function.start() == offset)
                                .isPresent()
                        ? SAMPLE
                        : 1;
            }
        }
        return score;
    }

    private static List<String> cellsOf(String line) {
        return CELL.matcher(line)
                .results()
                .map(cell -> cell.group(1) != null
                        ? cell.group(1).replace("\"\"", "\"")
                        : cell.group(2).strip())
                .toList();
    }

    private static List<String> headingOf(String line) {
        return cellsOf(line).stream()
                .map(cell -> cell.strip().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<Row> fromCsv(List<String> heading, List<String> lines) {
        int name = heading.indexOf("name");
        int location = heading.indexOf("location");
        int namespace = heading.indexOf("namespace");
        List<Row> rows = new ArrayList<>();
        for (String line : lines) {
            List<String> cells = cellsOf(line);
            if (cells.size() > Math.max(Math.max(name, location), namespace)) {
                String scope =
                        namespace < 0 || cells.get(namespace).matches("Global|") ? "" : cells.get(namespace) + "::";
                add(rows, cells.get(name).isEmpty() ? "" : scope + cells.get(name), cells.get(location));
            }
        }
        return rows;
    }

    private static List<Row> fromLines(List<String> lines) {
        List<Row> rows = new ArrayList<>();
        for (String line : lines) {
            String[] words = line.split("\\s+", 3);
            if (words.length > 1 && !line.startsWith("#")) {
                add(rows, words[0], words[1]);
            }
        }
        return rows;
    }

    private static void add(List<Row> rows, String name, String location) {
        Matcher address = ADDRESS.matcher(location);
        if (address.matches() && !name.isEmpty()) {
            rows.add(new Row(name, Long.parseUnsignedLong(address.group(1), 16)));
        }
    }

    /** A name's place is a segment and an offset. The list of segments at the top says which section each is. */
    private static List<Row> fromMap(List<String> lines, Binary file) {
        Map<Long, Long> segments = new HashMap<>();
        long imports = 0;
        List<Row> rows = new ArrayList<>();
        for (String line : lines) {
            Matcher segment = MAP_SEGMENT.matcher(line);
            Matcher name = MAP_NAME.matcher(line);
            if (segment.matches()) {
                OptionalLong section = file.sectionOffset(segment.group(4));
                if (section.isPresent()) {
                    segments.putIfAbsent(
                            hex(segment.group(1)),
                            file.imageBase() + section.getAsLong() + imports - hex(segment.group(2)));
                }
                // IDA makes a segment of its own of the imports at the start of a section.
                imports = section.isEmpty() && segment.group(4).equals(".idata") ? hex(segment.group(3)) : 0;
            } else if (name.matches() && name.group(4) != null) {
                rows.add(new Row(name.group(3), hex(name.group(4))));
            } else if (name.matches() && segments.get(hex(name.group(1))) instanceof Long start) {
                rows.add(new Row(name.group(3) + name.group(5), start + hex(name.group(2))));
            }
        }
        return rows;
    }

    private static long hex(String digits) {
        return Long.parseUnsignedLong(digits, 16);
    }
}
