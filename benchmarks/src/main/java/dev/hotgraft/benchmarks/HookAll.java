package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The time to hook every function of dsda-doom, as the first thing that a new process does. */
final class HookAll {
    private static final int RUNS = 7;
    private static final double BUDGET_MILLIS = 100;

    private HookAll() {}

    static List<Row> measure(Rig rig) {
        Samples millis = new Samples();
        for (int run = 0; run < RUNS; run++) {
            millis.add("stubs", run(rig, "--exec", "trace --out calls.json *"));
            millis.add("java", run(rig, "--exec", "trace --java --out calls.json *"));
        }
        // In the game's main, because what a mod places while it starts goes live only later.
        rig.add(ModSource.of("everywhere").with("long calls;").onStart("""
                hooks.once().before(symbols.function("main", Untyped.class), main -> {
                    java.util.function.UnaryOperator<Untyped> handler = next -> (a, b, c, d, e, f) -> { calls++; return next.call(a, b, c, d, e, f); };
                    long start = System.nanoTime();
                    hooks.together(() -> {
                        for (GameFunction<Untyped> function : symbols.functions("*")) {
                            try { hooks.around(function, handler); } catch (HookException e) { calls--; }
                        }
                    });
                    long nanos = System.nanoTime() - start;
                    log.info("milliseconds " + nanos / 1e6);
                });
                """));
        for (int run = 0; run < RUNS; run++) {
            millis.add("mod", run(rig));
        }
        return List.of(
                Row.of("hook all of dsda-doom, trace / budget", millis.median("stubs"), "ms", BUDGET_MILLIS, 1.0),
                Row.of("hook all of dsda-doom, trace --java / budget", millis.median("java"), "ms", BUDGET_MILLIS, 1.0),
                Row.of(
                        "hook all of dsda-doom, a mod's around / budget",
                        millis.median("mod"),
                        "ms",
                        BUDGET_MILLIS,
                        1.0));
    }

    private static double run(Rig rig, String... options) {
        rig.hotgraft(Stream.of(
                        List.of("run", "--home", rig.home().toString()),
                        List.of(options),
                        List.of("--", "dsda-doom", "-v"))
                .flatMap(List::stream)
                .toArray(String[]::new));
        return Double.parseDouble(Pattern.compile("milliseconds +(\\S+)")
                .matcher(rig.log())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }
}
