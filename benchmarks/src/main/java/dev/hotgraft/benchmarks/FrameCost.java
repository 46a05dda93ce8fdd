package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What Hotgraft adds to a buffer swap, with the overlay hidden and with a HUD, against what MangoHud adds. */
final class FrameCost {

    private static final int WARM_UP_ROUNDS = 15;
    private static final int ROUNDS = 21;
    private static final int METERED_FRAMES = 200_000;
    private static final int METERINGS = 5;

    /** MangoHud's default: the same box, as much text, and a graph of 200 frames on a scale of 50 ms. */
    private static final ModSource LIKE_MANGOHUD =
            ModSource.of("hud").implementing("Hud").with("""
    float[] millis = new float[200];
    double seconds;
    int frames;
    String rate = "", each = "", range = "";

    public void draw(Canvas screen) {
        screen.fillRectangle(10, 10, 286, 124, 0x80020202);
        screen.text(18, 18, "CPU", 0xff2e97cb);
        screen.text(140, 18, "82%", -1);
        screen.text(18, 40, "OpenGL", 0xffeb5b5b);
        screen.text(126, 40, rate, -1);
        screen.text(220, 40, each, -1);
        screen.text(18, 66, "Frametime", 0xffeb5b5b);
        screen.text(140, 66, range, -1);
        screen.plot(22, 84, 266, 42, millis, 50, 0xff00ff00);
    }
    """).onFrame("""
    System.arraycopy(millis, 1, millis, 0, 199);
    millis[199] = (float) frame.deltaSeconds() * 1000;
    frames++;
    if ((seconds += frame.deltaSeconds()) > 0.5) {
        float min = 1e9f, max = 0;
        for (float one : millis) { min = Math.min(min, one); max = Math.max(max, one); }
        rate = "%.0f FPS".formatted(frames / seconds);
        each = "%.1f ms".formatted(seconds * 1000 / frames);
        range = "min: %.1fms, max: %.1fms".formatted(min, max);
        seconds = frames = 0;
    }
    """);

    private FrameCost() {}

    static List<Row> hidden(Rig rig) {
        Benchmarks.addIdleMods(rig);
        Game modded = Benchmarks.playQuietly(rig);
        modded.ask("painted");
        long process = modded.status("process").getAsLong();
        double unopened = StartCost.residentMegabytes(process);
        // What is timed after this is an overlay that has been used and closed.
        double firstOpening = Benchmarks.whilePlaying(modded, () -> {
            modded.ctl("overlay", "open");
            modded.ctl("overlay", "close");
        });
        double opened = StartCost.residentMegabytes(process);
        Samples micros = race(contenders(rig, modded, "no_display"), "frames", WARM_UP_ROUNDS);
        return List.of(
                row("a frame with 20 mods, overlay hidden / MangoHud hidden", micros, 0.25),
                allocation(rig, modded),
                Row.of("longest frame at the first opening / a 60 Hz frame", firstOpening, "ms", 1000 / 60.0, null),
                Row.of("memory that it adds / the process before", opened - unopened, "MB", unopened, null));
    }

    static List<Row> hiddenUnderWine(Rig rig) {
        Benchmarks.addIdleMods(rig);
        Game modded = Benchmarks.playQuietly(rig);
        Samples micros = race(
                Map.of("alone", rig.startAlone(Benchmarks.game(rig)), "hotgraft", modded.process()),
                "frames",
                4 * WARM_UP_ROUNDS);
        if (modded.status("frames").getAsLong() == 0) {
            throw new IllegalStateException("Hotgraft saw none of the frames");
        }
        return List.of(Row.of(
                "a frame with 20 mods, overlay hidden / 10 µs",
                micros.median("hotgraft") - micros.median("alone"),
                "µs",
                10,
                1.0));
    }

    static List<Row> withHud(Rig rig) {
        rig.add(LIKE_MANGOHUD);
        Game modded = Benchmarks.playQuietly(rig);
        Benchmarks.whilePlaying(
                modded,
                () -> Await.value("the HUD", () -> modded.ctl("widgets").toString(), shown -> shown.contains("FPS")));
        Map<String, Child> games = contenders(rig, modded, "fps");
        // Enough frames for the JIT compiler, as in the first minutes of a game.
        IntStream.range(0, WARM_UP_ROUNDS).forEach(_ -> modded.ask("frames"));
        return List.of(
                row("a HUD, on the game's thread / MangoHud shown", race(games, "working", 2), 0.5),
                row("a frame with a HUD / MangoHud shown", race(games, "painted", 2), 0.5));
    }

    private static Map<String, Child> contenders(Rig rig, Game modded, String mangoHudConfig) {
        rig.environment().put("MANGOHUD_CONFIG", mangoHudConfig);
        return Map.of(
                "alone",
                rig.start(List.of(Benchmarks.GAME)),
                "mangohud",
                rig.start(List.of("mangohud", Benchmarks.GAME)),
                "hotgraft",
                modded.process());
    }

    private static Samples race(Map<String, Child> games, String question, int warmUpRounds) {
        Samples micros = new Samples();
        for (int round = -warmUpRounds; round < ROUNDS; round++) {
            for (Map.Entry<String, Child> game : games.entrySet()) {
                micros.add(round < 0 ? "warm-up" : game.getKey(), Samples.ask(game.getValue(), question) / 1e3);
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
