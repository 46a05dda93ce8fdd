package dev.hotgraft.gamemaker.interop;

import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.gamemaker.find.NameList;
import dev.hotgraft.gamemaker.find.Routine;
import java.io.IOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes the Java source. A type is written again only if what it is made from has changed. */
record Library(SourceFolder folder) {
    // A class can have some 32,000 constants, and an IDE gives up on a file of 2.5 MB.
    private static final int CONSTANTS_A_FILE = 16_000;
    private static final int OBJECTS_A_FILE = 500;
    private static final String HEAD =
            "// Written by Hotgraft, which overwrites it when the game changes.\npackage gml;\n\n";

    void constants(String type, String about, NameList names) throws IOException {
        int hash = names.checksum();
        if (folder.isCurrent(type, hash)) {
            return;
        }
        int parts = Math.max(1, Math.ceilDiv(names.size(), CONSTANTS_A_FILE));
        JavaNames scope = new JavaNames();
        for (int part = 0; part < parts; part++) {
            try (Source source = open(type, about, part, parts)) {
                source.addConstants(
                        names, part * CONSTANTS_A_FILE, Math.min(names.size(), (part + 1) * CONSTANTS_A_FILE), scope);
                source.add("}\n");
            }
        }
        folder.stamp(type, hash, parts);
    }

    /** The first part is the type itself, which inherits the others. */
    private Source open(String type, String about, int part, int parts) throws IOException {
        StringJoiner bases = new StringJoiner(", ", " extends ", "").setEmptyValue("");
        for (int other = 1; part == 0 && other < parts; other++) {
            bases.add(SourceFolder.nameOf(type, other));
        }
        return folder.open(type, part)
                .add(HEAD + "/** " + about + " */\npublic interface " + SourceFolder.nameOf(type, part) + bases
                        + " {\n");
    }

    /** A nested type for each object, with the variables that its instances have been seen to have. */
    void variables(Map<String, List<String>> byObject) throws IOException {
        constants("GmlInstanceVariables", "The variables that every instance has.", NameList.of(Instance.BUILT_IN));
        if (folder.isCurrent("GmlVariables", byObject.hashCode())) {
            return;
        }
        int parts = Math.max(1, Math.ceilDiv(byObject.size(), OBJECTS_A_FILE));
        Iterator<Map.Entry<String, List<String>>> objects = byObject.entrySet().iterator();
        JavaNames scope = new JavaNames();
        // Their class files must differ on a disk that ignores case.
        Set<String> folded = new HashSet<>();
        for (int part = 0; part < parts; part++) {
            try (Source source =
                    open("GmlVariables", "The variables of each object that has been seen in play.", part, parts)) {
                for (int left = OBJECTS_A_FILE; left > 0 && objects.hasNext(); left--) {
                    Map.Entry<String, List<String>> object = objects.next();
                    if (scope.identifierOf(object.getKey()) instanceof String type
                            && folded.add(type.toLowerCase(Locale.ROOT))) {
                        source.add("  interface " + type + " extends GmlInstanceVariables {\n");
                        source.addConstants(
                                NameList.of(object.getValue()),
                                0,
                                object.getValue().size(),
                                new JavaNames());
                        source.add("  }\n");
                    }
                }
                source.add("}\n");
            }
        }
        folder.stamp("GmlVariables", byObject.hashCode(), parts);
    }

    /** A method for each builtin, with as many parameters as that takes. */
    void builtins(List<Routine> routines) throws IOException {
        int hash = 0;
        for (Routine routine : routines) {
            hash = 31 * (31 * hash + routine.name().hashCode()) + routine.arguments();
        }
        if (folder.isCurrent("GmlBuiltins", hash)) {
            return;
        }
        StringBuilder text = new StringBuilder(HEAD).append("""
                import dev.hotgraft.api.gamemaker.Builtins;
                import dev.hotgraft.api.gamemaker.GmlValue;

                /** GameMaker's own functions, each with the number of arguments that it takes in this game. */
                public final class GmlBuiltins {
                    private final Builtins builtins;

                    public GmlBuiltins(Builtins builtins) { this.builtins = builtins; }

                """);
        JavaNames scope = new JavaNames();
        for (Routine routine : routines) {
            if (scope.identifierOf(routine.name()) instanceof String identifier) {
                method(text, identifier, routine);
            }
        }
        try (Source source = folder.open("GmlBuiltins", 0)) {
            source.add(text.append("}\n").toString());
        }
        folder.stamp("GmlBuiltins", hash, 1);
    }

    private static void method(StringBuilder text, String identifier, Routine routine) {
        int count = routine.arguments();
        text.append("    public GmlValue ").append(identifier).append(count == Builtin.ANY ? "(Object... all" : "(");
        for (int i = 0; i < count; i++) {
            text.append(i == 0 ? "Object a" : ", Object a").append(i);
        }
        text.append(") { return builtins.call(\"")
                .append(identifier.equals(routine.name()) ? identifier : JavaNames.escaped(routine.name()))
                .append(count == Builtin.ANY ? "\", all" : "\"");
        for (int i = 0; i < count; i++) {
            text.append(", a").append(i);
        }
        text.append("); }\n");
    }
}
