package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@GameTest
class RuntimeSearchTest {

    private static void replace(Path file, byte[] content) throws IOException {
        Files.delete(file);
        Files.write(file, content);
    }

    private static void removeBundledRuntime(Rig rig) throws IOException {
        Files.move(rig.copyInstall("copy").resolve("runtime"), rig.folder().resolve("unused"));
        rig.environment().remove("JAVA_HOME");
        rig.environment()
                .put("HOTGRAFT_JAVA_FOLDERS", rig.folder().resolve("jvm").toString());
    }

    /** The test's own JDK, under another version. */
    private static Path runtime(Rig rig, String name, String version) throws IOException {
        Path runtime = rig.folder().resolve(name);
        Io.write(
                runtime.resolve("release"),
                "JAVA_VERSION=\"" + version.split("[-+]")[0] + "\"\nJAVA_RUNTIME_VERSION=\"" + version + "\"\n");
        Files.createSymbolicLink(runtime.resolve("lib"), Path.of(System.getProperty("java.home"), "lib"));
        return runtime;
    }

    private static void assertModsRunOn(Rig rig, Path runtime) {
        Game game = StandIn.playWithoutDrawing(rig);
        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        assertThat(rig.log()).contains("Using the Java runtime in " + runtime + ".");
        assertThat(game.process().finish().err()).isEmpty();
    }

    private static void assertRunsUnmodded(Rig rig, String... reason) {
        Game game = StandIn.playWithoutDrawing(rig);
        assertThat(game.ask("add 1 1")).isEqualTo("2 in 1");
        assertThat(game.ask("process"))
                .isEqualTo(rig.start(List.of(StandIn.GAME, "none")).ask("process"));
        game.process().tell("quit 5");
        Outcome outcome = game.process().finish();
        assertThat(outcome.status()).isEqualTo(5);
        assertThat(outcome.out()).hasLineCount(3);
        assertThat(outcome.err()).contains("The game runs without mods").contains(reason);
        assertThat(rig.log()).contains(reason);
    }

    @BeforeEach
    void addMod(Rig rig) {
        rig.add(StandIn.adding("plus", 10));
    }

    @Test
    void theBundledRuntimeComesFirstThenJavaHomeThenTheNewestInstalled(Rig rig) throws IOException {
        assertModsRunOn(rig, rig.install().resolve("runtime").toRealPath());

        removeBundledRuntime(rig);
        runtime(rig, "jvm/a", "17.0.9+1");
        runtime(rig, "jvm/b", "25.0.9+1");
        Path release = runtime(rig, "jvm/c", "25.0.10+1");
        runtime(rig, "jvm/d", "25.0.10-ea+30");
        assertModsRunOn(rig, release);
        assertModsRunOn(rig, runtime(rig, "jvm/e", "26-ea+2"));

        Path chosen = runtime(rig, "chosen", "24");
        rig.environment().put("JAVA_HOME", chosen.toString());
        assertModsRunOn(rig, chosen);
    }

    @Test
    void withNoRuntimeTheGameRunsUnmodded(Rig rig) throws IOException {
        removeBundledRuntime(rig);
        rig.environment().put("JAVA_HOME", runtime(rig, "jvm/old", "17.0.9").toString());

        assertRunsUnmodded(rig, "Java 24 or later was not found", "JAVA_HOME", "is too old");
    }

    @Test
    void aTruncatedJvmIsPassedOver(Rig rig) throws IOException {
        Path jvm = rig.copyInstall("copy").resolve("runtime/lib/server/libjvm.so");
        replace(jvm, Arrays.copyOf(Files.readAllBytes(jvm), 100_000));

        assertModsRunOn(rig, Path.of(System.getProperty("java.home")).toRealPath());
        assertThat(rig.log()).contains("is damaged");
    }

    @ParameterizedTest
    @CsvSource({
        "runtime/lib/modules, 0",
        "runtime/lib/modules, 3000000",
        "runtime/lib/libjava.so, 0",
        "lib/game/boot.jar, 0",
        "lib/game/api.jar, 0",
        "bundles/hooks.jar, 100"
    })
    void withADamagedFileTheGameRunsUnmodded(String name, int bytesLeft, Rig rig) throws IOException {
        Path file = rig.copyInstall("copy").resolve(name);
        replace(file, Arrays.copyOf(Files.readAllBytes(file), bytesLeft));

        assertRunsUnmodded(rig, "Unpack Hotgraft again");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+NoSuchOption", "-Xmx1k", "-XX:ReservedCodeCacheSize=1k"})
    void withABadOptionTheGameRunsUnmodded(String option, Rig rig) {
        rig.environment().put("HOTGRAFT_JVM_OPTIONS", option);

        assertRunsUnmodded(rig, "HOTGRAFT_JVM_OPTIONS");
    }

    @Test
    void thePlayersOwnJavaVariablesDoNotMatter(Rig rig) throws IOException {
        rig.environment()
                .putAll(Map.of(
                        "_JAVA_OPTIONS", "-Xmx0M", "JAVA_TOOL_OPTIONS", "-XX:+Nonsense", "JAVA_HOME", "/nowhere"));

        assertModsRunOn(rig, rig.install().resolve("runtime").toRealPath());
    }

    @Test
    void aShimOfAnotherVersionIsRefused(Rig rig) throws IOException {
        Path shim = rig.copyInstall("copy").resolve("lib/libhotgraft.so");
        HexFormat hex = HexFormat.of();
        // The bridge begins with its size and its version, and then zeros.
        String start = "a800000003000000" + "00".repeat(24);
        String content = hex.formatHex(Files.readAllBytes(shim));
        assertThat(content).containsOnlyOnce(start);
        replace(shim, hex.parseHex(content.replace(start, start.replace("03", "04"))));

        assertRunsUnmodded(rig, "different versions");
    }

    @Test
    void aChangedJarIsNeverRunFromTheStartUpCache(Rig rig) throws IOException {
        rig.add(
                ModSource.of("probe")
                        .onStart(
                                "log.info(\"\" + java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments());"));
        Path jar = rig.copyInstall("copy").resolve("lib/game/boot.jar");
        StandIn.playWithoutDrawing(rig).process().finish();
        assertThat(rig.said("probe").getFirst()).contains("AOTCache=");

        replace(jar, Files.readAllBytes(jar));
        try (var content = FileSystems.newFileSystem(jar)) {
            Files.writeString(content.getPath("added"), "x");
        }
        StandIn.playWithoutDrawing(rig).process().finish();

        assertThat(rig.said("probe").getFirst()).doesNotContain("AOTCache=");
    }
}
