package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How long the overlay takes to build a frame of its window, by its own clock. */
final class TabCost {

    private static final int MODS = 500;
    private static final int FRAMES = 600;

    private TabCost() {}

    static List<Row> measure(Rig rig) {
        Path jar = rig.build(ModSource.of("many")
                .with("public record Config(boolean on, @Range(min = 0, max = 9) int level) {}")
                .onStart("settings.bind(new Config(true, 1));"));
        IntStream.range(0, MODS).forEach(number -> copyAs(jar, "many" + number, rig));
        Game game = Benchmarks.playQuietly(rig);
        Await.value("all mods", () -> game.status("modsRunning").getAsInt(), running -> running == MODS);
        List<Row> rows = new ArrayList<>();
        game.ask("large");
        Benchmarks.whilePlaying(game, () -> {
            rows.add(Row.of(
                    "the Mods tab with 500 mods / 1 ms",
                    buildMillis(game, "Mods", "many250", "Activity"),
                    "ms",
                    1,
                    1.0));
            rows.add(Row.of("the Symbols tab / 1 ms", buildMillis(game, "Symbols"), "ms", 1, null));
            rows.add(Row.of("the Status tab / 1 ms", buildMillis(game, "Status"), "ms", 1, null));
        });
        return rows;
    }

    private static double buildMillis(Game game, String... path) {
        game.ctl(Stream.concat(Stream.of("overlay", "open"), Stream.of(path)).toArray(String[]::new));
        game.awaitFrames(FRAMES);
        return game.status("overlayBuildMicroseconds").getAsDouble() / 1e3;
    }

    /** The same code under another ID, which saves 500 builds. */
    private static void copyAs(Path jar, String id, Rig rig) {
        Io.run(() -> {
            Path copy = Files.copy(
                    jar, Files.createDirectories(rig.home().resolve("mods")).resolve(id + ".jar"));
            try (FileSystem zip = FileSystems.newFileSystem(copy)) {
                Path manifest = zip.getPath("META-INF/MANIFEST.MF");
                Files.writeString(
                        manifest,
                        Files.readString(manifest).replaceAll("(Bundle-(SymbolicName|Name)): \\w+", "$1: " + id));
            }
        });
    }
}
