package dev.hotgraft.testkit;

import dev.hotgraft.lib.files.SafeFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The source of a small mod, with the usual imports filled in. Its ID is its package.
 *
 * <p>In the code, the services are the fields {@code log}, {@code symbols}, {@code hooks}, {@code memory}, {@code values},
 * {@code settings}, {@code handover}, {@code gameThread}, {@code data}, {@code input} and {@code images}, and GameMaker's by their
 * types' names. The mod
 * refers to those that it mentions.
 */
public final class ModSource {

    private static final Map<String, String> SERVICES = Stream.of(
                    "Log",
                    "Symbols",
                    "Hooks",
                    "Memory",
                    "Values",
                    "Settings",
                    "Handover",
                    "GameThread",
                    "DataFolder",
                    "Input",
                    "Images",
                    "Builtins",
                    "Scripts",
                    "Instances",
                    "GmlValues",
                    "GmlHooks",
                    "GuiLayer",
                    "Assets")
            .collect(Collectors.toMap(ModSource::fieldFor, type -> type, (one, _) -> one, TreeMap::new));
    private static final String IMPORTS = Stream.concat(
                    Stream.of(
                                    "",
                                    ".frame",
                                    ".gamemaker",
                                    ".hook",
                                    ".input",
                                    ".memory",
                                    ".settings",
                                    ".symbol",
                                    ".ui",
                                    ".value")
                            .map(name -> "dev.hotgraft.api" + name),
                    Stream.of("java.util", "org.osgi.service.component.annotations"))
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining(" "));

    private final String id;
    private final List<String> interfaces = new ArrayList<>();
    private final StringBuilder members = new StringBuilder();
    private final StringBuilder onStart = new StringBuilder();
    private final Map<String, String> otherFiles = new TreeMap<>();
    private final Map<String, String> assets = new TreeMap<>();
    private String version = "1.0.0";
    private boolean needsRestart;

    private ModSource(String id) {
        this.id = id;
    }

    private static String fieldFor(String type) {
        return type.equals("DataFolder") ? "data" : Character.toLowerCase(type.charAt(0)) + type.substring(1);
    }

    /** The mod's name is the ID with a capital. */
    public static ModSource of(String id) {
        return new ModSource(id);
    }

    public String id() {
        return id;
    }

    public ModSource version(String number) {
        version = number;
        return this;
    }

    public ModSource needsRestart() {
        needsRestart = true;
        return this;
    }

    public ModSource implementing(String type) {
        interfaces.add(type);
        return this;
    }

    public ModSource with(String declarations) {
        members.append(declarations).append('\n');
        return this;
    }

    public ModSource onStart(String statements) {
        onStart.append(statements).append('\n');
        return this;
    }

    public ModSource onFrame(String statements) {
        return implementing("FrameListener").with("public void onFrame(Frame frame) {" + statements + "}");
    }

    public ModSource onStop(String statements) {
        return with("@Deactivate void stop() {" + statements + "}");
    }

    /** Adds a type of its own, by its full name. */
    public ModSource withType(String name, String declaration) {
        otherFiles.put(
                name.replace('.', '/') + ".java",
                "package " + name.substring(0, name.lastIndexOf('.')) + "; " + IMPORTS + "\n" + declaration);
        return this;
    }

    /** Adds any other file to its source folder. */
    public ModSource withFile(String path, String text) {
        otherFiles.put(path, text);
        return this;
    }

    /** Adds a file to its {@code assets} folder. */
    public ModSource withAsset(String name, byte[] content) {
        assets.put(name, HexFormat.of().formatHex(content));
        return this;
    }

    /** Tells it from all other mods. */
    String content() {
        return files() + " " + assets;
    }

    public void writeTo(Path folder) {
        assets.forEach((name, hex) -> Io.run(() -> SafeFiles.replace(
                folder.resolve("assets").resolve(name), HexFormat.of().parseHex(hex))));
        files().forEach((name, text) -> Io.write(folder.resolve(name), text));
    }

    private Map<String, String> files() {
        String code = members + "\n" + onStart;
        String references = SERVICES.entrySet().stream()
                .filter(service -> Pattern.compile("(?<![.\\w])" + service.getKey() + "\\.")
                        .matcher(code)
                        .find())
                .map(service -> "@Reference " + service.getValue() + " " + service.getKey() + ";")
                .collect(Collectors.joining(" "));
        Map<String, String> files = new TreeMap<>(otherFiles);
        files.put(id + "/Main.java", """
                package %s; %s
                @Mod(name = "%s", version = "%s", needsRestart = %s) @Component(immediate = true)
                public class Main %s {
                %s
                %s
                @Activate void start(org.osgi.framework.BundleContext context) throws Exception {
                %s
                }}
                """.formatted(
                        id,
                        IMPORTS,
                        Character.toUpperCase(id.charAt(0)) + id.substring(1),
                        version,
                        needsRestart,
                        interfaces.isEmpty() ? "" : "implements " + String.join(", ", interfaces),
                        references,
                        members,
                        onStart));
        return files;
    }
}
