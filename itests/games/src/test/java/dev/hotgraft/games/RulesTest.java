package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that keep Hotgraft out of a game, on the plain stand-in in a folder that looks like a Source game's. */
@GameTest
class RulesTest {
    static final String REFUSAL =
            "The game runs without mods: it is a Source game, and was not started with -insecure.";

    static Path sourceGame(Rig rig, String name) {
        Path folder = rig.folder().resolve("Team Fortress");
        Io.write(folder.resolve(rig.isWindows() ? "bin/x64/engine.dll" : "bin/linux64/engine.so"), "");
        Io.write(folder.resolve(rig.isWindows() ? "bin/x64/tier0.dll" : "bin/linux64/libtier0.so"), "");
        rig.add(StandIn.adding("plus", 10));
        return Io.get(() -> Files.copy(
                StandIn.of(rig),
                folder.resolve(name + (rig.isWindows() ? ".exe" : "")),
                StandardCopyOption.COPY_ATTRIBUTES));
    }

    @ParameterizedTest
    @CsvSource({"tf, -INSECURE, 12", "srcds_x64, -console, 12", "tf, -insecurely, 2", "tf, 'a -insecure', 2"})
    void onlyAServerOrAnInsecureClientIsEntered(String program, String argument, int sum, Rig rig) {
        Game game = rig.run("--", sourceGame(rig, program).toString(), "none", argument);

        assertThat(game.ask("add 1 1")).isEqualTo(sum + " in 1");
        assertThat(game.process().err().contains(REFUSAL)).isEqualTo(sum == 2);
        assertThat(rig.log().contains("Using the Java runtime")).isEqualTo(sum == 12);
    }

    @Test
    void theShimRefusesWhatTheCommandCouldNotSee(Rig rig) {
        Path client = sourceGame(rig, "tf");
        List<String> wrapper = rig.isWindows()
                ? List.of("cmd", "/c", "Z:" + client.toString().replace('/', '\\'), "none")
                : List.of("sh", "-c", "\"$0\" none", client.toString());
        List<String> command = rig.isWindows()
                ? List.of(
                        "wine",
                        rig.windowsSide().resolve("hotgraft/bin/hotgraft.exe").toString())
                : rig.command();
        Child game = rig.start(Stream.of(
                        command,
                        List.of(
                                "run",
                                "--home",
                                rig.home().toString(),
                                "--process",
                                client.getFileName().toString(),
                                "--"),
                        wrapper)
                .flatMap(List::stream)
                .toList());

        assertThat(game.ask("add 1 1")).isEqualTo("2 in 1");
        assertThat(rig.log()).contains(REFUSAL).doesNotContain("Using the Java runtime");
    }

    @Test
    void withoutItsRulesHotgraftEntersNoGame(Rig rig) throws IOException {
        Path install = rig.copyInstall("copy");
        Files.delete(
                install.resolve(rig.isWindows() ? "windows/hotgraft/lib/rules/source.txt" : "lib/rules/source.txt"));
        Game game = rig.run("--", sourceGame(rig, "tf").toString(), "none");

        assertThat(game.ask("add 1 1")).isEqualTo("2 in 1");
        assertThat(rig.log()).contains("lib/rules");
    }
}
