package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The time and memory that Hotgraft and 20 mods add to a game's start, against a bare framework's whole process. */
final class StartCost {

    private static final int ROUNDS = 11;

    private StartCost() {}

    static List<Row> measure(Rig rig) {
        Benchmarks.addIdleMods(rig);
        Game check = rig.run("--", Benchmarks.GAME);
        Benchmarks.requireAllRunning(check);
        check.process().finish().orFail();
        Path cache = rig.folder().resolve("bare.aot");
        rig.start(bareFramework(rig, "-XX:AOTCacheOutput=" + cache)).finish().orFail();
        Map<String, List<String>> commands = Map.of(
                "alone", List.of(Benchmarks.GAME),
                "hotgraft", rig.command("run", "--home", rig.home().toString(), "--", Benchmarks.GAME),
                "bare", bareFramework(rig, "-XX:AOTMode=on", "-XX:AOTCache=" + cache));

        Samples millis = new Samples();
        Samples megabytes = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            commands.forEach((name, command) -> {
                long launched = System.nanoTime();
                Child process = rig.start(command);
                millis.add(name, (Samples.ask(process, "started") - (double) launched) / 1e6);
                megabytes.add(name, residentMegabytes((long) Samples.ask(process, "process")));
                process.finish().orFail();
            });
        }
        return List.of(
                Row.of(
                        "start to 20 mods running / bare Felix with DS",
                        millis.median("hotgraft") - millis.median("alone"),
                        "ms",
                        millis.median("bare"),
                        1.5),
                Row.of(
                        "added memory with 20 mods / bare Felix with DS",
                        megabytes.median("hotgraft") - megabytes.median("alone"),
                        "MB",
                        megabytes.median("bare"),
                        1.5));
    }

    private static List<String> bareFramework(Rig rig, String... cacheOptions) {
        Path lib = rig.install().resolve("lib/game");
        List<String> command = new ArrayList<>(
                List.of(rig.install().resolve("runtime/bin/java").toString()));
        Io.read(lib.resolve("jvm.options"))
                .lines()
                .filter(line -> line.startsWith("-"))
                .forEach(command::add);
        command.addAll(List.of(cacheOptions));
        // As the shim adds them beside a cache.
        command.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", "-XX:-AOTReplayTraining"));
        command.addAll(List.of(
                "-cp",
                lib.resolve("org.apache.felix.framework.jar") + ":" + lib.resolve("api.jar") + ":"
                        + Benchmarks.BUILD.resolve("benchmarks.jar"),
                BareFramework.class.getName(),
                rig.folder().toString(),
                rig.install().resolve("lib/osgi").toString(),
                rig.home().resolve("mods").toString()));
        return command;
    }

    static double residentMegabytes(long process) {
        return Pattern.compile("VmRSS:\\s+(\\d+) kB")
                .matcher(Io.read(Path.of("/proc/" + process + "/status")))
                .results()
                .mapToDouble(match -> Long.parseLong(match.group(1)) / 1024.0)
                .findFirst()
                .orElseThrow();
    }
}
