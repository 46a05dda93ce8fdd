package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code hotgraft run}, and the rest of the command as a Windows program. */
@Tag("windows")
@ExtendWith(GameExtension.class)
class RunOnWindowsTest {
    private static final Path STAND_IN = Programs.forWindows("standin.exe");
    private static final ModSource PLUS = Stage.mod("plus")
            .onStart("hooks.around(symbols.function(\"add\", Two.class), next -> (a, b) -> next.call(a, b) + 10);");

    private static Child command(Rig rig, String... arguments) {
        return rig.startAlone(rig.windowsSide().resolve("hotgraft/bin/hotgraft.exe"), arguments);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.toList();
        }
    }

    @Test
    void theGameHasItsArgumentsEnvironmentStacksAndFolderAsTheyWere(Rig rig) throws IOException {
        Path folder = Files.createDirectory(rig.folder().resolve("ゲーム & co"));
        Path executable = Files.copy(STAND_IN, folder.resolve("game.exe"));
        rig.useHome(rig.folder().resolve("家 ü"));
        rig.environment().put("JAVA_TOOL_OPTIONS", "-XX:+Nonsense");
        rig.add(PLUS);
        rig.add(ModSource.of("gap").onStart("""
        java.nio.file.Files.delete(java.nio.file.Files.createTempFile("gap", ""));
        log.info(UUID.randomUUID().version() + " " + java.net.NetworkInterface.networkInterfaces().findAny().isPresent());
        """).onStop("log.info(\"stopped\");"));
        String awkward = "say \"hi\" \\\" & %PATH% * \\";

        Game game = rig.run("--", executable.toString(), "none", awkward);

        assertThat(game.ask("argument 2")).isEqualTo(awkward);
        assertThat(game.ask("environment"))
                .contains("JAVA_TOOL_OPTIONS=-XX:+Nonsense")
                .doesNotContain("HOTGRAFT");
        assertThat(List.of(game.ask("deep 1200"), game.ask("small-thread 64"))).containsOnly("12");
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(rig.home().resolve("run"))))
                .isEqualTo("rwx------");
        game.process().tell("quit 5");
        assertThat(game.process().finish().status()).isEqualTo(5);
        assertThat(rig.said("gap")).containsExactly("4 true", "stopped");
        assertThat(filesIn(folder)).containsExactly(folder, executable);
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit-process", "terminate"})
    void aSettingSurvivesAnAbruptEnd(String ending, Rig rig) {
        rig.add(Stage.mod("saver").with("public record Options(int count) {}").onStart("""
        var options = settings.bind(new Options(0));
        hooks.before(symbols.function("add", Two.class), call -> options.set(new Options(41)));
        """));
        Game game = rig.run("--", STAND_IN.toString(), "none");

        game.process().tell("add 1 1\n" + ending + " 9");

        assertThat(game.process().finish().status()).isEqualTo(9);
        assertThat(Io.read(rig.home().resolve("settings/saver.toml"))).contains("count = 41");
    }

    @Test
    void theWindowsCommandBuildsAModRunsAScriptsGameAndControlsIt(Rig rig) throws IOException {
        Files.copy(Stage.GAME, rig.folder().resolve("stage.exe"));
        Io.write(rig.folder().resolve("start.bat"), "@echo off\r\nstage.exe --blind\r\n");
        Stage.plus().writeTo(rig.folder().resolve("source"));
        rig.environment()
                .put(
                        "JAVA_HOME",
                        "Z:" + Path.of(System.getProperty("hotgraft.root"), ".tools/windows-jdk/Library/lib/jvm"));
        command(rig, "build", "source", "-o", "home\\mods\\plus.jar").finish().orFail();

        Child game = command(rig, "run", "--home", "home", "--control", "--", "start.bat");

        assertThat(game.ask("add-often 1")).isEqualTo("12");
        assertThat(command(rig, "doctor", "stage.exe").finish().out())
                .contains("Copy hotgraft/proxy/version.dll beside stage.exe", "with Hotgraft.");
        command(rig, "ctl", "--home", "home", "disable", "plus").finish().orFail();
        assertThat(game.ask("add-often 1")).isEqualTo("2");
        game.finish().orFail();
        assertThat(command(rig, "symbols", "stage.exe").finish().orFail().out()).contains("draw_frame");
    }

    @Test
    void theDoctorReadsWinesOverrideFromTheRegistry(Rig rig) throws IOException {
        Files.copy(Stage.GAME, rig.folder().resolve("stage.exe"));
        Files.copy(rig.windowsSide().resolve("version.dll"), rig.folder().resolve("version.dll"));
        Files.createSymbolicLink(
                rig.folder().resolve("hotgraft"), rig.windowsSide().resolve("hotgraft"));

        assertThat(rig.hotgraft("doctor", "stage.exe").orFail().out()).contains("WINEDLLOVERRIDES=\"version=n,b\"");
        Outcome without = command(rig, "doctor", "stage.exe").finish();
        assertThat(without.status()).isEqualTo(1);
        assertThat(without.out()).contains("Wine takes its own version.dll");

        try (var _ = Registry.set(
                rig,
                "HKCU\\Software\\Wine\\AppDefaults\\stage.exe\\DllOverrides",
                "version",
                "REG_SZ",
                "native,builtin")) {
            command(rig, "doctor", "stage.exe").finish().orFail();
        }
    }
}
