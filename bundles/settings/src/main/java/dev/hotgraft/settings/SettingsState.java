package dev.hotgraft.settings;

import dev.hotgraft.lib.records.Field;
import dev.hotgraft.lib.records.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one mod's settings are, given its file, the changes that are not in the file yet, and what was last good. It
 * touches no disk and is not thread-safe.
 */
final class SettingsState {

    private static final String GOOD = "good.";
    private static final String UNSAVED = "unsaved.";
    private static final String SEEN = "seen.";

    private final List<Binding<?>> bindings = new ArrayList<>();
    private final Map<String, Object> unsaved = new LinkedHashMap<>();
    private final Map<String, Object> lastGood = new LinkedHashMap<>();
    private final Map<String, List<String>> comments = new HashMap<>();

    /** Keys that the file lacks, to be added so that the player can find them. */
    private final Set<String> missing = new LinkedHashSet<>();

    private TomlDocument document = TomlDocument.EMPTY;
    private final Map<String, Object> seen;
    private List<Mistake> badValues = List.of();
    private List<Mistake> strangers = List.of();

    /** Begins from what {@link #memory} returned in an earlier run. */
    SettingsState(Map<String, Object> memory) {
        lastGood.putAll(section(memory, GOOD));
        unsaved.putAll(section(memory, UNSAVED));
        seen = section(memory, SEEN);
    }

    private static Map<String, Object> section(Map<String, Object> memory, String prefix) {
        Map<String, Object> section = new LinkedHashMap<>();
        memory.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                section.put(key.substring(prefix.length()), value);
            }
        });
        return section;
    }

    /** What a later run needs if the file has a mistake in it by then. */
    Map<String, Object> memory() {
        Map<String, Object> memory = new LinkedHashMap<>();
        lastGood.forEach((key, value) -> memory.put(GOOD + key, value));
        unsaved.forEach((key, value) -> {
            memory.put(UNSAVED + key, value);
            Object inFile = seen.get(key);
            if (inFile != null) {
                memory.put(SEEN + key, inFile);
            }
        });
        return memory;
    }

    TomlDocument document() {
        return document;
    }

    List<Binding<?>> bindings() {
        return List.copyOf(bindings);
    }

    /** While there are any, the file is not written. */
    List<Mistake> mistakes() {
        return Stream.concat(document.mistakes().stream(), badValues.stream()).toList();
    }

    /** Keys that the mod does not have. They are left in the file, since another version of the mod may. */
    List<Mistake> strangers() {
        return strangers;
    }

    void read(TomlDocument next) {
        // Where the player has edited a value since the game changed it, the player's is the later word.
        unsaved.keySet()
                .removeIf(key -> next.values().containsKey(key)
                        && !Objects.equals(next.values().get(key), seen.get(key)));
        if (!next.text().equals(document.text())) {
            badValues = List.of();
        }
        document = next;
        // A broken or emptied file hides values that come back unchanged when it is mended.
        if (next.mistakes().isEmpty() && !next.values().isEmpty()) {
            seen.clear();
        }
        seen.putAll(next.values());
        evaluate();
    }

    void add(Binding<?> binding) {
        bindings.add(binding);
        for (Field field : binding.fields()) {
            comments.put(field.key(), commentOf(field));
        }
        missing.clear();
        bindings.forEach(bound -> missing.addAll(bound.plain().keySet()));
        evaluate();
    }

    void remove(Binding<?> binding) {
        bindings.remove(binding);
    }

    private static List<String> commentOf(Field field) {
        ValueType type = field.type();
        String text = field.label() + (type == null ? "" : ": " + type.expectation()) + "\n" + field.help();
        return text.lines().map(line -> line.replaceAll("\\p{Cntrl}", " ")).toList();
    }

    void change(Binding<?> binding, Map<String, Object> values) {
        Map<String, Object> before = binding.plain();
        values.forEach((key, value) -> {
            if (!value.equals(before.get(key))) {
                unsaved.put(key, value);
                seen.putIfAbsent(key, before.get(key));
            }
        });
        binding.update(List.of(values));
        lastGood.putAll(values);
        evaluate();
    }

    private void evaluate() {
        if (bindings.isEmpty()) {
            return;
        }
        List<Mistake> bad = checkValues();
        boolean flawless = document.mistakes().isEmpty() && bad.isEmpty() && strangers.isEmpty();
        for (Binding<?> binding : bindings) {
            try {
                // A key that is absent from a flawless file was deleted on purpose, and goes back to its default.
                binding.update(List.of(unsaved, document.values(), flawless ? Map.of() : lastGood));
            } catch (IllegalArgumentException refused) {
                bad.add(new Mistake(
                        Mistake.NO_LINE, "The mod does not accept these values together: " + refused.getMessage()));
                fallBack(binding);
            }
            lastGood.putAll(binding.plain());
        }
        badValues = bad;
    }

    private void fallBack(Binding<?> binding) {
        try {
            binding.update(List.of(lastGood));
        } catch (IllegalArgumentException _) {
            // They were good for another version of the mod. The defaults stand.
        }
    }

    private List<Mistake> checkValues() {
        Map<String, Field> fields = new HashMap<>();
        bindings.forEach(binding -> binding.fields().forEach(field -> fields.put(field.key(), field)));
        List<Mistake> bad = new ArrayList<>();
        List<Mistake> unknown = new ArrayList<>();
        document.values().forEach((key, value) -> {
            int line = document.lineOf(key);
            Field field = fields.get(key);
            ValueType type = field == null ? null : field.type();
            if (field == null) {
                unknown.add(new Mistake(
                        line,
                        "The mod has no setting called " + key + ", so this line is ignored."
                                + placeOf(key, fields.keySet())));
            } else if (type == null) {
                bad.add(new Mistake(line, key + " is a group of settings. Write it as [" + key + "]."));
            } else if (type.fromPlain(value) == null) {
                bad.add(new Mistake(line, key + " must be " + type.expectation() + "."));
            }
        });
        strangers = unknown;
        return bad;
    }

    /** A line that is added at the end of a file lands in the last group, which is easy to miss. */
    private static String placeOf(String key, Set<String> known) {
        String name = key.substring(key.lastIndexOf('.') + 1);
        return known.contains(name) ? " To set " + name + ", put the line above the first [group]." : "";
    }

    /** What the file should be given. Empty while it has mistakes. */
    Map<String, Object> toWrite() {
        Map<String, Object> changes = new LinkedHashMap<>();
        if (mistakes().isEmpty()) {
            missing.removeAll(document.values().keySet());
            missing.forEach(key -> changes.put(key, Objects.requireNonNull(lastGood.get(key))));
            changes.putAll(unsaved);
        }
        return changes;
    }

    Map<String, List<String>> comments() {
        return Map.copyOf(comments);
    }

    /** The file now has these values. Those that have changed again since stay unsaved. */
    void wrote(Map<String, Object> changes, TomlDocument written) {
        changes.forEach(unsaved::remove);
        missing.removeAll(changes.keySet());
        seen.putAll(written.values());
        read(written);
    }
}
