package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import java.util.List;

/** From a jar's replacement to the new version's first frame, in a game that draws at 60 Hz beside 20 other mods. */
final class SwapTime {

    private static final int SWAPS = 21;
    private static final double GOAL_MILLIS = 100;
    private static final double FRAME_MILLIS = 1000 / 60.0;

    private SwapTime() {}

    static List<Row> measure(Rig rig) {
        List<Path> versions = List.of(rig.build(version(0)), rig.build(version(1)));
        Benchmarks.addIdleMods(rig);
        rig.add(versions.get(1));
        Game game = Benchmarks.playQuietly(rig);
        game.ask("frames");

        Samples millis = new Samples();
        for (int swap = 0; swap < SWAPS; swap++) {
            int earlier = rig.said("swapped").size();
            game.process().tell("play");
            // An author's saves are far enough apart for the JIT compiler to have gone quiet.
            Io.run(() -> Thread.sleep(300));
            long replaced = System.nanoTime();
            rig.add(versions.get(swap % 2));
            long live =
                    Long.parseLong(Await.value("the swap", () -> rig.said("swapped"), lines -> lines.size() > earlier)
                            .getLast());
            millis.add(swap == 0 ? "first" : "live", (live - replaced) / 1e6);
            millis.add("frame", Samples.ask(game.process(), "longest") / 1e6);
        }
        return List.of(
                Row.of("jar replaced to live / 100 ms", millis.median("live"), "ms", GOAL_MILLIS, 1.0),
                Row.of("the first such swap of a game / 100 ms", millis.median("first"), "ms", GOAL_MILLIS, 1.0),
                Row.of(
                        "the game thread's share of a swap / a 60 Hz frame",
                        millis.median("frame"),
                        "ms",
                        FRAME_MILLIS,
                        null));
    }

    private static ModSource version(int number) {
        return ModSource.of("swapped")
                .version(number + ".0.0")
                .with(
                        "public interface Work { int call(int left, int right); } public record Config(int bonus) {} boolean seen;")
                .onStart("""
                        Setting<Config> config = settings.bind(new Config(0));
                        hooks.around(symbols.function("work_one", Work.class), next -> (a, b) -> next.call(a, b) + config.get().bonus());
                        """)
                .onFrame("if (!seen) log.info(Long.toString(System.nanoTime())); seen = true;");
    }
}
