package dev.hotgraft.benchmarks;

import com.google.gson.GsonBuilder;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import dev.hotgraft.testkit.Wine;
import dev.hotgraft.testkit.Xvfb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** {@code ./dev bench}. */
public final class Benchmarks {

    static final Path BUILD = Path.of(System.getProperty("hotgraft.benchmarks"));
    static final String GAME = BUILD.resolve("native/timer").toString();

    private static final int IDLE_MODS = 20;

    private Benchmarks() {}

    public static void main(String[] arguments) {
        List<Function<Rig, List<Row>>> benchmarks = List.of(
                HookCost::measure,
                HookAll::measure,
                ScanCost::measure,
                FrameCost::hidden,
                FrameCost::withHud,
                TabCost::measure,
                StartCost::measure,
                SwapTime::measure);
        List<Row> rows = new ArrayList<>();
        System.out.println(Row.HEADING);
        try (Xvfb screen = new Xvfb()) {
            benchmarks.forEach(benchmark -> rows.addAll(run(benchmark, new Rig(screen))));
        }
        try (Wine wine = new Wine()) {
            List.<Function<Rig, List<Row>>>of(
                            HookCost::measure,
                            FrameCost::hiddenUnderWine,
                            StartCost::measure,
                            GameMakerCost::start,
                            GameMakerCost::calls)
                    .forEach(benchmark -> rows.addAll(run(benchmark, new Rig(wine))));
        }
        if (List.of(arguments).contains("--json")) {
            System.out.println(new GsonBuilder()
                    .serializeNulls()
                    .disableHtmlEscaping()
                    .create()
                    .toJson(rows));
        }
    }

    static List<Row> run(Function<Rig, List<Row>> benchmark, Rig rig) {
        try (rig) {
            List<Row> rows = benchmark.apply(rig).stream()
                    .map(row -> rig.isWindows() ? row.underWine() : row)
                    .toList();
            rows.forEach(row -> System.out.println(row.asText()));
            return rows;
        }
    }

    static Path game(Rig rig) {
        return rig.isWindows() ? BUILD.resolve("windows/timer.exe") : Path.of(GAME);
    }

    /** Mods that count frames and refer to nothing, so that a bare framework can run them too. */
    static void addIdleMods(Rig rig) {
        IntStream.range(0, IDLE_MODS)
                .forEach(number -> rig.add(
                        ModSource.of("idle" + number).with("long frames;").onFrame("frames++;")));
    }

    /** Toasts would otherwise be on show for all of a benchmark's very short frames. */
    static Game playQuietly(Rig rig) {
        Io.write(rig.home().resolve("settings/dev.hotgraft.overlay.toml"), "toasts = false\nfirstRunHint = false\n");
        Game game = rig.run("--", game(rig).toString());
        requireAllRunning(game);
        return game;
    }

    /** The game draws only when it is told to. Returns its longest swap meanwhile, in milliseconds. */
    static double whilePlaying(Game game, Runnable work) {
        game.process().tell("play");
        work.run();
        return Samples.ask(game.process(), "longest") / 1e6;
    }

    /** A figure from a game whose mods did not run would be a figure of nothing. */
    static void requireAllRunning(Game game) {
        List<Game.ModRow> mods = game.mods();
        if (mods.isEmpty() || !mods.stream().allMatch(mod -> mod.code().equals("running"))) {
            throw new IllegalStateException("The mods are not all running: " + mods);
        }
    }
}
