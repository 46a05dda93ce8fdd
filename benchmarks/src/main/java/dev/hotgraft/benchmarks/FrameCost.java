package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.Map;

/** What Hotgraft adds to a buffer swap, with the overlay hidden and with a HUD, against what MangoHud adds. */
final class FrameCost {

    private static final int WARM_UP_ROUNDS = 15;
    private static final int ROUNDS = 21;
    private static final int METERED_FRAMES = 200_000;
    private static final int METERINGS = 5;

    private FrameCost() {}

    static List<Row> hidden(Rig rig) {
        Benchmarks.addIdleMods(rig);
        Game modded = Benchmarks.playQuietly(rig);
        // The game's first frames after this are those of an overlay that has been used and closed.
        Benchmarks.whilePlaying(modded, () -> {
            modded.ctl("overlay", "open");
            modded.ctl("overlay", "close");
        });
        Samples micros = race(rig, modded, "no_display");
        return List.of(
                row("a frame with 20 mods, overlay hidden / MangoHud hidden", micros, 0.25), allocation(rig, modded));
    }

    static List<Row> withHud(Rig rig) {
        rig.add(rig.install().resolve("examples/frame-time.jar"));
        // The game's frames are far shorter than real ones, and the graph is to be as ragged as a real one.
        Io.write(rig.home().resolve("settings/hud.frametime.toml"), "topMillis = 1\n");
        Game modded = Benchmarks.playQuietly(rig);
        Benchmarks.whilePlaying(
                modded,
                () -> Await.value("the HUD", () -> modded.ctl("widgets").toString(), shown -> shown.contains("FPS")));
        return List.of(row("a frame with a HUD / MangoHud shown", race(rig, modded, "fps"), 0.5));
    }

    private static Samples race(Rig rig, Game modded, String mangoHudConfig) {
        rig.environment().put("MANGOHUD_CONFIG", mangoHudConfig);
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
        return micros;
    }

    private static Row row(String name, Samples micros, double target) {
        double alone = micros.median("alone");
        return Row.of(name, micros.median("hotgraft") - alone, "µs", micros.median("mangohud") - alone, target);
    }

    /** The heap's use grows by whole allocation buffers, so the meter looks over enough frames to fill many. */
    private static Row allocation(Rig rig, Game modded) {
        rig.add(ModSource.of("meter").with("long frames, used;").onFrame("""
                if (frames++ %% %1$d == 0) {
                    long now = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
                    if (frames > 1) log.info(String.valueOf(now - used));
                    System.gc();
                    used = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
                }
                """.formatted(METERED_FRAMES)));
        Benchmarks.whilePlaying(modded, () -> modded.awaitMod("meter", "running"));
        while (rig.said("meter").size() < METERINGS) {
            modded.ask("frames");
        }
        Samples bytes = new Samples();
        rig.said("meter").forEach(line -> bytes.add("a frame", Double.parseDouble(line) / METERED_FRAMES));
        // The smallest object has 16 bytes, so less than that means that a frame allocates none.
        return Row.of("allocated in that frame / the smallest object", bytes.median("a frame"), "B", 16, 0.1);
    }
}
