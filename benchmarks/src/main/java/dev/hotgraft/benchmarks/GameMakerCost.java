package dev.hotgraft.benchmarks;

import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The GameMaker bundle in the stand-in of 48,206 functions. The baselines of its start are Lodestone's published times. */
final class GameMakerCost {
    private static final Path GAME = Benchmarks.BUILD
            .resolve("../../itests/games/target/windows/gamemaker/big/game.exe")
            .normalize();
    private static final double LODESTONE_FINDS_MILLIS = 100;
    private static final double LODESTONE_GENERATES_MILLIS = 260;
    private static final double LONGEST_SLICE_MILLIS = 2;
    private static final int RUNS = 7;
    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 21;

    /** The baseline calls the same routine with the same three numbers. */
    private static final String BARE_CALL = """
                        import java.lang.foreign.*;
                        import java.lang.invoke.*;
                        class Bare {
                            static final ValueLayout.OfLong WORD = ValueLayout.JAVA_LONG;
                            static final MemorySegment SLOTS = Arena.global().allocate(64, 16);
                            static final MethodHandle CLAMP = Linker.nativeLinker().downcallHandle(
                                    MemorySegment.ofAddress(Main.routine), FunctionDescriptor.ofVoid(WORD, WORD, WORD, WORD, WORD));
                            static double clamp(double value) {
                                SLOTS.set(ValueLayout.JAVA_DOUBLE, 16, value);
                                SLOTS.set(ValueLayout.JAVA_DOUBLE, 32, 1);
                                SLOTS.set(ValueLayout.JAVA_DOUBLE, 48, 5);
                                try { CLAMP.invokeExact(SLOTS.address(), 0L, 0L, 3L, SLOTS.address() + 16); } catch (Throwable e) { throw new Error(e); }
                                return SLOTS.get(ValueLayout.JAVA_DOUBLE, 0);
                            }
                        }
                        """;

    private GameMakerCost() {}

    private static Game play(Rig rig) {
        Io.write(rig.home().resolve("settings/dev.hotgraft.overlay.toml"), "toasts = false\nfirstRunHint = false\n");
        Game game = rig.run("--", GAME.toString());
        game.ask("ready");
        return game;
    }

    private static double figure(String text, String pattern) {
        return Double.parseDouble(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    /** Each in a fresh JVM, as a player has it, and with no command running beside it. */
    static List<Row> start(Rig rig) {
        Samples millis = new Samples();
        Path interop = rig.home().resolve("interop");
        for (int run = 0; run < RUNS; run++) {
            Io.run(() -> SafeFiles.deleteTree(interop));
            Game game = play(rig);
            Await.value("the library", () -> Files.exists(interop.resolve("gml/stamps.txt")), there -> there);
            game.ctl("gml", "report");
            String report = Io.read(rig.home().resolve("logs/gamemaker-report.txt"));
            millis.add("find", figure(report, "Finding the functions: (\\S+) ms"));
            millis.add("generate", figure(report, "Writing the interop: (\\S+) ms"));
            millis.add("slice", figure(report, "the longest of (\\S+) ms"));
            game.process().finish();
        }
        return List.of(
                Row.of(
                        "finding 48,206 GML functions / Lodestone",
                        millis.median("find"),
                        "ms",
                        LODESTONE_FINDS_MILLIS,
                        0.5),
                Row.of(
                        "generating their interop / Lodestone",
                        millis.median("generate"),
                        "ms",
                        LODESTONE_GENERATES_MILLIS,
                        0.5),
                Row.of("its longest slice / the limit", millis.median("slice"), "ms", LONGEST_SLICE_MILLIS, 1.0));
    }

    static List<Row> calls(Rig rig) {
        Game game = play(rig);
        game.ctl("gml", "wait", "1");
        rig.add(timing(game.status("gmlBuiltins").getAsString().replaceAll(".* at \\+(\\w+).*", "$1")));
        rig.awaitLog("timer: done");
        Samples nanos = new Samples();
        for (String line : rig.said("timer")) {
            String[] words = line.split(" ", 0);
            if (words.length == 2) {
                nanos.add(words[0], Double.parseDouble(words[1]));
            }
        }
        double bare = nanos.median("bare");
        return List.of(
                Row.of("a builtin with numbers / bare FFM downcall of it", nanos.median("number"), "ns", bare, 3.0),
                Row.of("allocated in that call / the smallest object", nanos.median("bytes"), "B", 16, 0.1),
                Row.of("reading an instance's variable / that downcall", nanos.median("variable"), "ns", bare, null),
                Row.of("calling a script / that downcall", nanos.median("script"), "ns", bare, null),
                Row.of("the same through a hook / that downcall", nanos.median("hooked"), "ns", bare, null));
    }

    private static ModSource timing(String registry) {
        return ModSource.of("timer")
                .withType("timer.Bare", BARE_CALL)
                .with("""
                        static final int CALLS = 200_000;
                        static long routine;
                        Builtin clamp; Script add, damage; Instance player;
                        int round = -%d;
                        double bare() { double sum = 0; for (int i = 0; i < CALLS; i++) sum += Bare.clamp(i); return sum; }
                        double number() { double sum = 0; for (int i = 0; i < CALLS; i++) sum += clamp.number(i, 1, 5); return sum; }
                        double variable() { double sum = 0; for (int i = 0; i < CALLS; i++) sum += player.get("hp").asDouble(); return sum; }
                        double script(Script script) { double sum = 0; for (int i = 0; i < CALLS; i++) sum += script.call(i, 1).asDouble(); return sum; }
                        double time(String name, java.util.function.DoubleSupplier calls) {
                            long start = System.nanoTime();
                            double sum = calls.getAsDouble();
                            long took = System.nanoTime() - start;
                            if (round >= 0) log.info(name + " " + (double) took / CALLS);
                            return sum;
                        }
                        """.formatted(WARM_UP_ROUNDS))
                .onStart("""
                        long row = memory.pointerAt(symbols.address(%sL));
                        while (!memory.textAt(memory.pointerAt(row)).equals("clamp")) row += 24;
                        routine = memory.pointerAt(row + 8);
                        clamp = builtins.get("clamp");
                        add = scripts.script("scr_add");
                        damage = scripts.script("scr_damage");
                        player = instances.object("obj_player").first().get();
                        gmlHooks.before(damage, call -> call.argument(0));
                        """.formatted(registry))
                .onFrame("""
                        if (round > %1$d) return;
                        if (time("bare", this::bare) != time("number", this::number)) throw new Error("The results differ");
                        time("variable", this::variable);
                        time("script", () -> script(add));
                        time("hooked", () -> script(damage));
                        if (round >= 0) {
                            // The young generation is empty after this, and has room for all that the calls could make.
                            System.gc();
                            long free = Runtime.getRuntime().freeMemory();
                            number();
                            free -= Runtime.getRuntime().freeMemory();
                            log.info("bytes " + (double) Math.abs(free) / CALLS);
                        }
                        if (round++ == %1$d) log.info("done");
                        """.formatted(ROUNDS));
    }
}
