package dev.hotgraft.gamemaker.interop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.hotgraft.api.Log;
import dev.hotgraft.lib.files.SafeFiles;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** All variables that have been seen in any run of the game: a JSON object with the names of each object. */
final class KnownVariables {
    // A game may make names up as it goes.
    private static final int MOST_OF_AN_OBJECT = 20_000;

    private final Path file;
    private final Map<String, Set<String>> known = new TreeMap<>();

    /** A damaged file is put aside, and play brings its content back. */
    KnownVariables(Path file, Log log) throws IOException {
        this.file = file;
        String text = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "{}";
        try {
            parse(text);
        } catch (IOException | IllegalStateException e) {
            Path aside = SafeFiles.moveInto(file.resolveSibling("damaged"), file);
            log.warn("The variables are collected anew, since their file was damaged. It is now " + aside + ".");
        }
    }

    private void parse(String text) throws IOException {
        JsonReader json = new JsonReader(new StringReader(text));
        for (json.beginObject(); json.hasNext(); json.endArray()) {
            Set<String> names = namesOf(json.nextName());
            for (json.beginArray(); json.hasNext(); ) {
                names.add(json.nextString());
            }
        }
    }

    private Set<String> namesOf(String owner) {
        known.putIfAbsent(owner, new TreeSet<>());
        return Objects.requireNonNull(known.get(owner));
    }

    /** Saves them if any is new. */
    void add(Map<String, List<String>> seen) throws IOException {
        boolean changed = false;
        for (Map.Entry<String, List<String>> owner : seen.entrySet()) {
            Set<String> names = namesOf(owner.getKey());
            for (String name : owner.getValue()) {
                changed |= names.size() < MOST_OF_AN_OBJECT && names.add(name);
            }
        }
        if (changed) {
            save();
        }
    }

    private void save() throws IOException {
        StringWriter text = new StringWriter();
        JsonWriter json = new JsonWriter(text);
        json.setIndent(" ");
        json.beginObject();
        for (Map.Entry<String, Set<String>> owner : known.entrySet()) {
            json.name(owner.getKey()).beginArray();
            for (String name : owner.getValue()) {
                json.value(name);
            }
            json.endArray();
        }
        json.endObject();
        SafeFiles.replace(file, text.toString().getBytes(UTF_8));
    }

    List<String> globals() {
        return List.copyOf(namesOf(Harvest.GLOBALS));
    }

    /** Of the objects that the game still has. */
    Map<String, List<String>> among(Set<String> objects) {
        Map<String, List<String>> found = new TreeMap<>();
        for (Map.Entry<String, Set<String>> owner : known.entrySet()) {
            if (objects.contains(owner.getKey())) {
                found.put(owner.getKey(), List.copyOf(owner.getValue()));
            }
        }
        return found;
    }
}
