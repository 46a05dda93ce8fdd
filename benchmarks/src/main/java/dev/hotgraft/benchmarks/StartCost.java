package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Rig;
import dev.hotgraft.testkit.Wine;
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
        Game check = rig.run("--", Benchmarks.game(rig).toString());
        Benchmarks.requireAllRunning(check);
        check.process().finish().orFail();
        rig.start(bareFramework(rig, true)).finish().orFail();
        Map<String, List<String>> commands = Map.of(
                "alone", rig.alone(Benchmarks.game(rig)),
                "hotgraft",
                        rig.command(
                                "run",
                                "--home",
                                rig.home().toString(),
                                "--",
                                Benchmarks.game(rig).toString()),
                "bare", bareFramework(rig, false));
        Samples millis = new Samples();
        Samples megabytes = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            commands.forEach((name, command) -> {
                long launched = System.nanoTime();
                Child process = rig.start(command);
                double started = Samples.ask(process, "started");
                // A program under Wine has another clock, and other process IDs.
                millis.add(name, ((rig.isWindows() ? System.nanoTime() : started) - launched) / 1e6);
                megabytes.add(
                        name,
                        rig.isWindows()
                                ? Wine.processesWith(rig.folder()).stream()
                                        .mapToDouble(each -> residentMegabytes(each.pid()))
                                        .max()
                                        .orElseThrow()
                                : residentMegabytes((long) Samples.ask(process, "process")));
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

    private static List<String> bareFramework(Rig rig, boolean training) {
        Path install = rig.isWindows() ? rig.windowsSide().resolve("hotgraft") : rig.install();
        Path lib = install.resolve("lib/game");
        List<String> command = new ArrayList<>(
                rig.alone(install.resolve(rig.isWindows() ? "runtime/bin/java.exe" : "runtime/bin/java")));
        Io.read(lib.resolve("jvm.options"))
                .lines()
                .filter(line -> line.startsWith("-"))
                .forEach(command::add);
        command.addAll(optionsOfShim(rig, training));
        command.addAll(List.of(
                "-cp",
                String.join(
                        rig.isWindows() ? ";" : ":",
                        lib + "/org.apache.felix.framework.jar",
                        lib + "/api.jar",
                        Benchmarks.BUILD + "/benchmarks.jar"),
                BareFramework.class.getName(),
                rig.folder().toString(),
                install.resolve("lib/osgi").toString(),
                rig.home().resolve("mods").toString()));
        return command;
    }

    /** The baseline gets the same kind of start-up cache. */
    private static List<String> optionsOfShim(Rig rig, boolean training) {
        if (rig.isWindows()) {
            return List.of(
                    (training ? "-XX:ArchiveClassesAtExit" : "-XX:SharedArchiveFile") + "=bare.jsa",
                    "-XX:-UseSystemMemoryBarrier",
                    "-XX:-PrintWarnings");
        }
        return List.of(
                training ? "-XX:AOTMode=record" : "-XX:AOTMode=on",
                (training ? "-XX:AOTCacheOutput" : "-XX:AOTCache") + "="
                        + rig.folder().resolve("bare.aot"),
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-AOTAdapterCaching",
                "-XX:-AOTReplayTraining");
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
