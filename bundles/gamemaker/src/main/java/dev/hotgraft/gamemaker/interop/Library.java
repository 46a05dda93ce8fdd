package dev.hotgraft.gamemaker.interop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.gamemaker.find.Routine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/** The folder of generated source. A type is written again only if what it is made from has changed. */
final class Library {
    /** Raise it whenever the same game would give other text. */
    private static final int FORMAT = 1;

    // A class can have some 32,000 constants, and an IDE gives up on a file of 2.5 MB.
    private static final int MEMBERS_A_FILE = 8000;
    private static final String PACKAGE = "package gml;\n\n";

    private final Path folder;
    private int written;

    Library(Path folder) {
        this.folder = folder.resolve("gml");
    }

    /** How many types it has written. */
    int written() {
        return written;
    }

    /** Constants that hold their own names. The compiler copies those that a mod uses, so they cost nothing in the game. */
    void constants(String type, String about, Collection<String> names) throws IOException {
        String stamp = stampOf(names.size(), hashOf(names));
        if (!isCurrent(type, stamp)) {
            Parts parts = new Parts();
            JavaNames.each(names, (identifier, name) -> constant(parts.next(1), identifier, name));
            write(type, about, stamp, parts);
        }
    }

    private static int hashOf(Collection<String> names) {
        int hash = 0;
        for (String name : names) {
            hash = 31 * hash + name.hashCode();
        }
        return hash;
    }

    private static void constant(StringBuilder text, String identifier, String name) {
        text.append("    String ")
                .append(identifier)
                .append(" = \"")
                .append(literal(identifier, name))
                .append("\";\n");
    }

    private static String literal(String identifier, String name) {
        return identifier.equals(name) ? name : JavaNames.escaped(name);
    }

    /** A nested type for each object, with the variables that its instances have been seen to have. */
    void variables(Map<String, List<String>> byObject) throws IOException {
        constants("GmlInstanceVariables", "The variables that every instance has.", Instance.BUILT_IN);
        String stamp = stampOf(byObject.size(), byObject.hashCode());
        if (isCurrent("GmlVariables", stamp)) {
            return;
        }
        Parts parts = new Parts();
        // Their class files must differ on a disk that ignores case.
        Set<String> folded = new HashSet<>();
        JavaNames.each(byObject.keySet(), (type, object) -> {
            if (folded.add(type.toLowerCase(Locale.ROOT))) {
                List<String> variables = Objects.requireNonNull(byObject.get(object));
                StringBuilder text = parts.next(1 + variables.size());
                text.append("    interface ").append(type).append(" extends GmlInstanceVariables {\n");
                JavaNames.each(variables, (identifier, name) -> constant(text.append("    "), identifier, name));
                text.append("    }\n");
            }
        });
        write("GmlVariables", "The variables of each object that has been seen in play.", stamp, parts);
    }

    /** A method for each builtin, with as many parameters as that takes. */
    void builtins(List<Routine> routines) throws IOException {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Routine routine : routines) {
            counts.put(routine.name(), routine.arguments());
        }
        String stamp = stampOf(counts.size(), counts.hashCode());
        if (isCurrent("GmlBuiltins", stamp)) {
            return;
        }
        StringBuilder text = new StringBuilder(stamp).append(PACKAGE).append("""
                import dev.hotgraft.api.gamemaker.Builtins;
                import dev.hotgraft.api.gamemaker.GmlValue;

                /** GameMaker's own functions, each with the number of arguments that it takes in this game. */
                public final class GmlBuiltins {
                    private final Builtins builtins;

                    public GmlBuiltins(Builtins builtins) { this.builtins = builtins; }

                """);
        JavaNames.each(
                counts.keySet(),
                (identifier, name) -> method(text, identifier, name, Objects.requireNonNull(counts.get(name))));
        save("GmlBuiltins", text.append("}\n"));
        written++;
    }

    private static void method(StringBuilder text, String identifier, String name, int count) {
        text.append("    public GmlValue ").append(identifier).append(count == Builtin.ANY ? "(Object... all" : "(");
        for (int i = 0; i < count; i++) {
            text.append(i == 0 ? "Object a" : ", Object a").append(i);
        }
        text.append(") { return builtins.call(\"")
                .append(literal(identifier, name))
                .append(count == Builtin.ANY ? "\", all" : "\"");
        for (int i = 0; i < count; i++) {
            text.append(", a").append(i);
        }
        text.append("); }\n");
    }

    private static String stampOf(int count, int hash) {
        return "// Written by Hotgraft, which overwrites it when the game changes. " + FORMAT + "-" + count + "-"
                + Integer.toHexString(hash) + "\n";
    }

    private boolean isCurrent(String type, String stamp) throws IOException {
        try (InputStream file = Files.newInputStream(fileOf(type))) {
            return Arrays.equals(file.readNBytes(stamp.length()), stamp.getBytes(UTF_8));
        } catch (NoSuchFileException _) {
            return false;
        }
    }

    /** The type inherits from all parts but its last. It is written after them, so its stamp vouches for all. */
    private void write(String type, String about, String stamp, Parts parts) throws IOException {
        Files.deleteIfExists(fileOf(type));
        StringJoiner bases = new StringJoiner(", ", " extends ", "").setEmptyValue("");
        int number = 1;
        for (; number < parts.texts.size(); number++) {
            bases.add(type + number);
            save(
                    type + number,
                    parts.texts
                            .get(number - 1)
                            .insert(0, PACKAGE + "public interface " + type + number + " {\n")
                            .append("}\n"));
        }
        while (Files.deleteIfExists(fileOf(type + number))) {
            number++;
        }
        save(
                type,
                parts.texts
                        .getLast()
                        .insert(0, stamp + PACKAGE + "/** " + about + " */\npublic interface " + type + bases + " {\n")
                        .append("}\n"));
        written++;
    }

    private void save(String type, StringBuilder text) throws IOException {
        Path draft = Files.createDirectories(folder).resolve(type + ".tmp");
        Files.write(draft, text.toString().getBytes(StandardCharsets.ISO_8859_1));
        Files.move(draft, fileOf(type), StandardCopyOption.ATOMIC_MOVE);
    }

    private Path fileOf(String type) {
        return folder.resolve(type + ".java");
    }

    /** The members of one type, over as many files as they need. */
    private static final class Parts {
        final List<StringBuilder> texts = new ArrayList<>(List.of(new StringBuilder()));
        private int members;

        StringBuilder next(int more) {
            if (members > 0 && members + more > MEMBERS_A_FILE) {
                texts.add(new StringBuilder(texts.getLast().length()));
                members = 0;
            }
            members += more;
            return texts.getLast();
        }
    }
}
