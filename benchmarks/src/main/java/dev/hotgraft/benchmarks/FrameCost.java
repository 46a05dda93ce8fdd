package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.Map;

/** What 20 mods add to a buffer swap, against what a hidden MangoHud adds. */
final class FrameCost {

    private static final int WARM_UP_ROUNDS = 15;
    private static final int ROUNDS = 21;

    private FrameCost() {}

    static List<Row> measure(Rig rig) {
        Benchmarks.addIdleMods(rig);
        rig.environment().put("MANGOHUD_CONFIG", "no_display");
        Game modded = rig.run("--", Benchmarks.GAME);
        Benchmarks.requireAllRunning(modded);
        Map<String, Child> games = Map.of(
                "alone", rig.start(List.of(Benchmarks.GAME)),
                "mangohud", rig.start(List.of("mangohud", Benchmarks.GAME)),
                "hotgraft", modded.process());

        Samples micros = new Samples();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (Map.Entry<String, Child> game : games.entrySet()) {
                micros.add(round < 0 ? "warm-up" : game.getKey(), Samples.ask(game.getValue(), "frames") / 1e3);
            }
        }
        if (modded.status("frames").getAsLong() == 0) {
            throw new IllegalStateException("The mods got no frames");
        }
        double alone = micros.median("alone");
        return List.of(Row.of(
                "a frame with 20 mods / MangoHud hidden",
                micros.median("hotgraft") - alone,
                "µs",
                micros.median("mangohud") - alone,
                0.25));
    }
}
