package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The search for Java, where it goes further than on Linux. */
@Tag("windows")
@ExtendWith(GameExtension.class)
class RuntimeOnWindowsTest {
    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> files = Files.list(from)) {
            for (Path file : files.filter(file -> !file.endsWith(name)).toList()) {
                Files.createSymbolicLink(to.resolve(file.getFileName()), file);
            }
        }
    }

    /** The bundled runtime, under another version. */
    private static void runtime(Path bundled, Path place, String version) throws IOException {
        linkAllBut("release", bundled, place);
        Io.write(place.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
    }

    private static void assertModsRunOn(Rig rig, String runtime) {
        Game game = Stage.playWithoutDrawing(rig);
        assertThat(game.ask("add-often 1")).isEqualTo("12");
        assertThat(rig.log()).containsPattern("Using the Java runtime in .*" + runtime + "\\.");
        game.process().finish().orFail();
    }

    @Test
    void withNoneTheGameRunsBehindOneNoticeAndOtherwiseTheNewestInstalledIsUsed(Rig rig) throws IOException {
        Path bundled = rig.windowsSide().resolve("hotgraft/runtime");
        rig.add(Stage.plus());
        rig.copyInstall("copy");
        Files.move(rig.windowsSide().resolve("hotgraft/runtime"), rig.folder().resolve("unused"));
        rig.environment().remove("JAVA_HOME");
        Path programs = rig.wine().prefix().resolve("drive_c/Program Files/Some Maker");
        try {
            runtime(bundled, programs.resolve("jdk-17"), "17.0.9");
            Game unmodded = Stage.playWithoutDrawing(rig);
            Await.value(
                    "the notice",
                    () -> rig.start(List.of("xdotool", "search", "--onlyvisible", "--name", "^Hotgraft$"))
                            .finish()
                            .out(),
                    windows -> windows.lines().count() == 1);
            assertThat(unmodded.ask("add-often 1")).isEqualTo("2");
            assertThat(unmodded.process().finish().orFail().err()).contains("Java 24 or later was not found");

            runtime(bundled, programs.resolve("jdk-24"), "24.0.1");
            assertModsRunOn(rig, "jdk-24");

            runtime(bundled, rig.folder().resolve("elsewhere"), "24.0.2");
            try (var _ = Registry.set(
                    rig,
                    "HKLM\\SOFTWARE\\JavaSoft\\JDK\\24",
                    "JavaHome",
                    "REG_SZ",
                    "Z:" + rig.folder().resolve("elsewhere").toString().replace('/', '\\'))) {
                assertModsRunOn(rig, "elsewhere");
            }
        } finally {
            SafeFiles.deleteTree(programs);
        }
    }

    @Test
    void aJvmThatCannotStartLeavesTheGameRunning(Rig rig) {
        rig.add(Stage.plus());
        rig.environment().put("HOTGRAFT_JVM_OPTIONS", "-Xmx1k");

        Game game = Stage.playWithoutDrawing(rig);

        assertThat(game.ask("add-often 1")).isEqualTo("2");
        assertThat(game.process().finish().orFail().err())
                .contains("The game runs without mods", "HOTGRAFT_JVM_OPTIONS");
    }
}
