package dev.hotgraft.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.lib.files.SafeFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fresh home and working folder, and the built {@code hotgraft} command to use on them. */
public final class Rig implements AutoCloseable {

    // Shared by all processes that test one build, and emptied by the next.
    private static final Path BUILT =
            Path.of(System.getProperty("hotgraft.install")).resolveSibling("built-mods");

    private final Path folder =
            Io.get(() -> Files.createTempDirectory("hotgraft-test").toRealPath());
    private final Map<String, String> environment = new TreeMap<>();
    private final List<Child> children = new ArrayList<>();
    private Path install = Path.of(System.getProperty("hotgraft.install"));
    private Path home = folder.resolve("home");
    private @Nullable Child latestGame;
    private @Nullable Xvfb ownScreen;
    private @Nullable Wine wine;

    public Rig(Xvfb screen) {
        environment.put("PATH", System.getenv("PATH") + ":/usr/games");
        environment.put("HOME", folder.toString());
        environment.put("XDG_RUNTIME_DIR", folder.toString());
        environment.put("LANG", "C.UTF-8");
        environment.put("DISPLAY", screen.display());
        environment.put("SDL_AUDIODRIVER", "dummy");
        environment.put("JAVA_HOME", System.getProperty("java.home"));
    }

    /** One whose games are Windows programs. */
    public Rig(Wine wine) {
        this(wine.screen());
        this.wine = wine;
        environment.putAll(wine.environment());
    }

    public boolean isWindows() {
        return wine != null;
    }

    public Wine wine() {
        return Objects.requireNonNull(wine);
    }

    /** What the Windows archive holds. */
    public Path windowsSide() {
        return install.resolve("windows");
    }

    /** Starts a program of the rig's system by itself. */
    public Child startAlone(Path program, String... arguments) {
        return start(
                Stream.concat(alone(program).stream(), Stream.of(arguments)).toList());
    }

    public List<String> alone(Path program) {
        return isWindows() ? List.of("wine", program.toString()) : List.of(program.toString());
    }

    public Path folder() {
        return folder;
    }

    public Path home() {
        return home;
    }

    public void useHome(Path other) {
        home = other;
    }

    /** Gives this test a screen with a keyboard, a mouse and a clipboard of its own. The first call sets its size. Wine keeps its one. */
    public Xvfb ownScreen(int width, int height) {
        if (wine != null) {
            return wine.screen();
        }
        if (ownScreen == null) {
            ownScreen = new Xvfb(width, height);
            environment.put("DISPLAY", ownScreen.display());
        }
        return ownScreen;
    }

    public Path install() {
        return install;
    }

    /** Switches to a copy of Hotgraft that the test may damage. Its files are links, so replace and do not edit them. */
    public Path copyInstall(String name) {
        Path copy = folder.resolve(name);
        start(List.of("cp", "--recursive", "--symbolic-link", install.toString(), copy.toString()))
                .finish()
                .orFail();
        // These find the rest from where they really are.
        for (String file : List.of(
                "bin/hotgraft",
                "lib/libhotgraft.so",
                "runtime/bin/java",
                "runtime/lib/libjli.so",
                "runtime/lib/server/libjvm.so",
                "windows/hotgraft/bin/hotgraft.exe",
                "windows/hotgraft/lib/hotgraft.dll")) {
            Io.run(() -> Files.copy(
                    install.resolve(file),
                    copy.resolve(file),
                    StandardCopyOption.REPLACE_EXISTING,
                    StandardCopyOption.COPY_ATTRIBUTES));
        }
        install = copy;
        return copy;
    }

    /** The whole environment of all that is started from now on. May be changed. */
    public Map<String, String> environment() {
        return environment;
    }

    public Child start(List<String> command) {
        Child child = new Child(command, folder, environment);
        children.add(child);
        return child;
    }

    public List<String> command(String... arguments) {
        return Stream.concat(Stream.of(install.resolve("bin/hotgraft").toString()), Stream.of(arguments))
                .toList();
    }

    public Outcome hotgraft(String... arguments) {
        Child child = start(command(arguments));
        Outcome outcome = child.finish();
        children.remove(child);
        return outcome;
    }

    /** Starts a game, and does not wait. The arguments are further options of {@code run}, "--" and the game. */
    public Game run(String... arguments) {
        return runUnder(List.of(), arguments);
    }

    /** The same, by way of a command such as {@code prlimit}. */
    public Game runUnder(List<String> launcher, String... arguments) {
        Child game =
                start(Stream.of(launcher, command("run", "--home", home.toString(), "--control"), List.of(arguments))
                        .flatMap(List::stream)
                        .toList());
        latestGame = game;
        return new Game(this, game);
    }

    /** Builds a mod with {@code hotgraft build}, or takes the jar from an earlier test that built the same. */
    public Path build(ModSource source, String... options) {
        Path work = Io.get(() -> Files.createTempDirectory(folder, source.id()));
        Path jar = work.resolve(source.id() + ".jar");
        Path earlier = BUILT.resolve(
                UUID.nameUUIDFromBytes((source.content() + " " + List.of(options)).getBytes(UTF_8)) + ".jar");
        if (Files.exists(earlier)) {
            return Io.get(() -> Files.write(jar, Files.readAllBytes(earlier)));
        }
        source.writeTo(work);
        String[] command = Stream.concat(Stream.of("build", work.toString(), "-o", jar.toString()), Stream.of(options))
                .toArray(String[]::new);
        // The command's own process gives the errors in a form that a test can look at.
        if (!WarmBuild.run(command)) {
            hotgraft(command).orFail();
        }
        Io.run(() -> SafeFiles.replace(earlier, Files.readAllBytes(jar)));
        return jar;
    }

    /** Copies a jar into the mods folder as a file manager would, over any of that name. */
    public Path add(Path jar) {
        return Io.get(() -> Files.write(
                Files.createDirectories(home.resolve("mods")).resolve(String.valueOf(jar.getFileName())),
                Files.readAllBytes(jar)));
    }

    public Path add(ModSource source, String... options) {
        return add(build(source, options));
    }

    public String log() {
        return Io.read(home.resolve("logs/latest.log"));
    }

    /** What a mod or a part of the loader has written to the log, a message an entry. */
    public List<String> said(String source) {
        return Pattern.compile("^\\S+ \\w+ " + Pattern.quote(source) + ": (.*)$", Pattern.MULTILINE)
                .matcher(log())
                .results()
                .map(line -> line.group(1))
                .toList();
    }

    public void awaitLog(String text) {
        Await.value("\"" + text + "\" in the log", () -> log().contains(text), found -> found);
    }

    String evidence() {
        return "\nThe log:\n" + tail(log())
                + (latestGame == null ? "" : "\nThe game's output:\n" + tail(latestGame.out() + latestGame.err()));
    }

    private static String tail(String text) {
        List<String> lines = text.lines()
                .filter(line -> !line.matches("\\s+at (java\\.base|org\\.apache).*"))
                .toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - 30), lines.size()));
    }

    @Override
    public void close() {
        children.forEach(Child::close);
        if (wine != null) {
            Wine.endProcessesWith(folder);
        }
        if (ownScreen != null) {
            ownScreen.close();
        }
        Io.run(() -> SafeFiles.deleteTree(folder));
    }
}
