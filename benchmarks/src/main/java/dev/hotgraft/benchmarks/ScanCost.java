package dev.hotgraft.benchmarks;

import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A mod's 200 signatures in the code of LLVM, which software OpenGL brings, against a pass of memchr for each. */
final class ScanCost {
    private static final int SIGNATURES = 200;
    private static final int SETS = 6;
    private static final int RUNS = 5;

    private ScanCost() {}

    static List<Row> measure(Rig rig) {
        Path library = Io.get(() -> {
            try (Stream<Path> files = Files.list(Path.of("/usr/lib/x86_64-linux-gnu"))) {
                return files.filter(file -> file.toString().matches(".*/libLLVM.*\\.so\\.[\\d.]+"))
                        .max(Comparator.naturalOrder())
                        .orElseThrow()
                        .toRealPath();
            }
        });
        Binary binary = Io.get(() -> Binary.open(library));
        long bytes = binary.code().stream()
                .mapToLong(region -> region.bytes().limit())
                .sum();
        Io.write(
                rig.folder().resolve("signatures.txt"),
                String.join("\n", Signatures.uniqueIn(binary, SETS * SIGNATURES)));
        rig.add(scanning(library));
        rig.environment().put("LD_PRELOAD", library.toString());

        Samples millis = new Samples();
        for (int run = 0; run < RUNS; run++) {
            Io.run(() -> SafeFiles.deleteTree(rig.home().resolve("cache")));
            List<Double> fresh = scan(rig, bytes, millis);
            millis.add("cold", fresh.getFirst());
            fresh.subList(1, SETS).forEach(warm -> millis.add("warm", warm));
            millis.add("cached", scan(rig, bytes, millis).getFirst());
        }
        String size = SIGNATURES + " signatures in " + Math.round(bytes / 1e6) + " MB, ";
        double passes = millis.median("memchr");
        return List.of(
                Row.of(size + "cold / a memchr each", millis.median("cold"), "ms", passes, 0.2),
                Row.of(size + "warm / a memchr each", millis.median("warm"), "ms", passes, 0.1),
                Row.of(size + "cached / a memchr each", millis.median("cached"), "ms", passes, 0.1));
    }

    /** Times one set of new signatures after another. */
    private static ModSource scanning(Path library) {
        return ModSource.of("scanner").onStart("""
                List<String> all = java.nio.file.Files.readAllLines(java.nio.file.Path.of("signatures.txt"));
                for (int first = 0; first < all.size(); first += %1$d) {
                    long start = System.nanoTime();
                    Symbols library = symbols.in("%2$s");
                    List<Search> searches = new ArrayList<>();
                    for (String signature : all.subList(first, first + %1$d)) searches.add(library.matching(signature));
                    for (Search search : searches) search.address();
                    long nanos = System.nanoTime() - start;
                    log.info(Double.toString(nanos / 1e6));
                }
                """.formatted(SIGNATURES, library.getFileName()));
    }

    private static List<Double> scan(Rig rig, long bytes, Samples millis) {
        Game game = rig.run("--", Benchmarks.GAME);
        Samples.ask(game.process(), "started");
        Benchmarks.requireAllRunning(game);
        millis.add("memchr", SIGNATURES * Samples.ask(game.process(), "memchr " + bytes) / 1e6);
        game.process().finish();
        return rig.said("scanner").stream().map(Double::valueOf).toList();
    }
}
