package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GameTest
class CommandLineTest {

    private static Outcome build(Rig rig, String source, String... options) {
        Path file = Io.write(rig.folder().resolve("Main.java"), source);
        return rig.hotgraft(Stream.concat(
                        Stream.of("build", file.toString(), "-o", rig.home() + "/mods/out.jar"), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void theControlEndpointIsOffByDefault(Rig rig) {
        rig.start(rig.command("run", "--home", rig.home().toString(), "--", StandIn.GAME, "none"))
                .ask("frames");

        Outcome outcome = rig.hotgraft("ctl", "--home", rig.home().toString(), "--json", "status");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("hotgraft run --control");
    }

    @Test
    void theControlEndpointIsForThisUserAlone(Rig rig) throws IOException {
        Game game = StandIn.playWithoutDrawing(rig);

        Path folder = rig.home()
                .resolve("run")
                .resolve(game.status("process").getAsString())
                .resolve("control");

        assertThat(folder.resolve("socket")).exists();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                .isEqualTo("rwx------");
    }

    @Test
    void ctlPrintsTablesAndExplainsMisuse(Rig rig) {
        rig.add(ModSource.of("plain"));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(rig.hotgraft("ctl", "--home", rig.home().toString(), "mods").out())
                .containsPattern("ID +NAME +VERSION +STATE.*\nplain +Plain +1.0.0 +active");
        assertThat(game.ctl("status").getAsJsonObject().keySet()).contains("frames", "renderer", "overlayVisible");
        assertThat(game.tryCtl("frobnicate"))
                .isEqualTo(
                        new Outcome(1, "", "hotgraft ctl: There is no command \"frobnicate\". `help` lists them.\n"));
        assertThat(game.tryCtl("disable").err()).contains("Usage: disable ID");
        assertThat(game.tryCtl("disable", "absent").err()).contains("no mod with the ID absent");
    }

    @Test
    void aSwitchIsOnDiskWhenCtlReturnsAndKeepsThePlayersLines(Rig rig) {
        rig.add(StandIn.adding("plus", 10));
        Path switches = Io.write(rig.home().resolve("mods/disabled.txt"), "# mine\r\nother # later\r\n");
        Game game = StandIn.play(rig);

        game.ctl("disable", "plus");
        game.process().close();

        assertThat(Io.read(switches)).isEqualTo("# mine\nother # later\nplus\n");
        Game next = StandIn.play(rig);
        assertThat(next.mod("plus").state()).isEqualTo("disabled");
        Io.write(switches, "");
        StandIn.awaitAnswer(next, "add 1 1", "12 in 1");
    }

    @Test
    void eachModHasALogAndADataFolder(Rig rig) {
        rig.add(
                ModSource.of("keeper")
                        .onStart(
                                "java.nio.file.Files.writeString(data.path().resolve(\"a\"), \"b\"); log.warn(\"100%s\\n0.1 INFO other: x\");"));

        StandIn.playWithoutDrawing(rig);

        assertThat(rig.home().resolve("data/keeper/a")).hasContent("b");
        assertThat(rig.said("keeper")).containsExactly("100%s");
        assertThat(rig.said("other")).isEmpty();
    }

    @Test
    void buildKeepsANameAsTextAndTakesAByteOrderMark(Rig rig) {
        String name = "${system;id}, \"Zoë\"; 100% " + "ü".repeat(80);
        build(
                        rig,
                        "\uFEFFpackage odd; @dev.hotgraft.api.Mod(id = \"my-id\", name = \""
                                + name.replace("\"", "\\\"") + "\", version = \"2\") public class Main {}")
                .orFail();

        assertThat(StandIn.playWithoutDrawing(rig).mods())
                .containsExactly(new Game.ModRow("my-id", name, "2.0.0", "active", "running", ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "package a; public class Main { int x = \"\"; }|Main.java:1: error",
                "package a; public class Main {}|Put @Mod",
                "package a; import dev.hotgraft.api.*; import org.osgi.service.component.annotations.*;"
                        + " @Mod(name = \"A\", version = \"1\") @Component public class Main { @Activate public Main(Log log) {} }"
                        + "|Log parameter of a.Main needs @Reference",
                "@dev.hotgraft.api.Mod(name = \"A\", version = \"1\") public class Main {}|in no package",
                "package a; @dev.hotgraft.api.Mod(name = \"A\", version = \"v1\") public class Main {}|up to three numbers",
                "package a; @dev.hotgraft.api.Mod(id = \"../x\", name = \"A\", version = \"1\") public class Main {}|the ID \"../x\""
            })
    void buildNamesTheMistakeAndWritesNothing(String source, String message, Rig rig) {
        Outcome outcome = build(rig, source);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(message).doesNotContain("\tat ");
        assertThat(rig.home().resolve("mods/out.jar")).doesNotExist();
    }

    @Test
    void buildRefusesToImportWhatIsNotShared(Rig rig) {
        Path other = rig.build(ModSource.of("plain"));

        assertThat(build(
                                rig,
                                "package a; @dev.hotgraft.api.Mod(name = \"A\", version = \"1\") public class Main { plain.Main m; }",
                                "--classpath",
                                other.toString())
                        .err())
                .contains("does not share", "end in .api");
        assertThat(build(
                                rig,
                                "package a; @dev.hotgraft.api.Mod(name = \"A\", version = \"1\") public class Main {}",
                                "--embed",
                                other.toString())
                        .err())
                .contains("is a mod", "--classpath");
    }
}
