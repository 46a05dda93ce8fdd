package dev.hotgraft.symbols;

import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.lib.binary.scan.BytePattern;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * One profile, as its text has it.
 *
 * @param source names it in messages
 * @param module the file that it describes, or null for the executable
 * @param mapText reads a file that lies beside it
 */
record Profile(
        String source,
        @Nullable String module,
        List<String> hashes,
        Optional<String> tick,
        Optional<String> map,
        List<Entry> entries,
        Map<String, Integer> offsets,
        Reader mapText) {
    private static final List<String> KEYS = List.of("sha256", "file", "tick", "map", "functions", "data", "offsets");

    /** A function or a variable: at an address, unless it has a signature. */
    record Entry(
            String name,
            Symbol.Kind kind,
            long address,
            @Nullable BytePattern signature) {}

    interface Reader {
        /** The message of a failure completes "The file ...". */
        String read(String name) throws IOException;
    }

    /** The message begins with the line, and completes "The profile ...". */
    static final class Mistake extends Exception {
        Mistake(int line, String what) {
            super("has a mistake in line " + line + ": " + what);
        }
    }

    static Profile parse(String source, String text, Reader mapText) throws Mistake {
        TomlParseResult toml = Toml.parse(text);
        if (toml.hasErrors()) {
            throw new Mistake(
                    toml.errors().getFirst().position().line(),
                    String.valueOf(toml.errors().getFirst().getMessage()));
        }
        for (String key : toml.keySet()) {
            if (!KEYS.contains(key)) {
                throw mistake(
                        toml, List.of(key), "there is no key \"" + key + "\". The keys are " + String.join(", ", KEYS));
            }
        }
        List<Entry> entries = new ArrayList<>(entries(toml, "functions", Symbol.Kind.FUNCTION));
        entries.addAll(entries(toml, "data", Symbol.Kind.DATA));
        return new Profile(
                source,
                text(toml, "file").orElse(null),
                hashes(toml),
                text(toml, "tick"),
                text(toml, "map"),
                entries,
                offsets(toml),
                mapText);
    }

    private static List<String> hashes(TomlTable toml) throws Mistake {
        Object value = toml.get("sha256");
        List<String> hashes = (value instanceof TomlArray array
                        ? array.toList().stream()
                        : Stream.of(String.valueOf(value)))
                .map(hash -> hash.toString().strip().toLowerCase(Locale.ROOT))
                .toList();
        if (hashes.isEmpty() || !hashes.stream().allMatch(hash -> hash.matches("[0-9a-f]{64}"))) {
            throw mistake(
                    toml,
                    List.of("sha256"),
                    "sha256 must be the 64 hex digits that `sha256sum` gives for the game's file, in quotes");
        }
        return hashes;
    }

    private static Optional<String> text(TomlTable toml, String key) throws Mistake {
        if (toml.contains(key) && !toml.isString(key)) {
            throw mistake(toml, List.of(key), key + " must be a name in quotes");
        }
        return Optional.ofNullable(toml.getString(key));
    }

    /** A name may have dots in it, with or without quotes. */
    private static TomlTable table(TomlTable toml, String key) throws Mistake {
        if (toml.contains(key) && !toml.isTable(key)) {
            throw mistake(toml, List.of(key), key + " must be a heading: [" + key + "]");
        }
        return toml.getTableOrEmpty(key);
    }

    private static List<Entry> entries(TomlTable toml, String key, Symbol.Kind kind) throws Mistake {
        TomlTable table = table(toml, key);
        List<Entry> entries = new ArrayList<>();
        for (List<String> path : table.keyPathSet()) {
            String name = String.join(".", path);
            try {
                entries.add(
                        switch (table.get(path)) {
                            case Long address -> new Entry(name, kind, address, null);
                            case String quoted
                            when quoted.matches("0[xX]\\p{XDigit}{1,15}") ->
                                new Entry(name, kind, Long.decode(quoted), null);
                            case String signature -> new Entry(name, kind, 0, BytePattern.parse(signature));
                            case null, default ->
                                throw mistake(table, path, name + " must be an address, or a signature in quotes");
                        });
            } catch (IllegalArgumentException e) {
                throw mistake(table, path, String.valueOf(e.getMessage()));
            }
        }
        return entries;
    }

    private static Map<String, Integer> offsets(TomlTable toml) throws Mistake {
        TomlTable table = table(toml, "offsets");
        Map<String, Integer> offsets = new HashMap<>();
        for (List<String> path : table.keyPathSet()) {
            if (!(table.get(path) instanceof Long offset) || offset != offset.intValue()) {
                throw mistake(
                        table,
                        path,
                        String.join(".", path) + " must be a whole number of 32 bits, such as 0x28, without quotes");
            }
            offsets.put(String.join(".", path), offset.intValue());
        }
        return offsets;
    }

    private static Mistake mistake(TomlTable table, List<String> path, String what) {
        return new Mistake(table.inputPositionOf(path) instanceof TomlPosition position ? position.line() : 1, what);
    }
}
