package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GameTest
class GettingInTest {

    private static String script(Rig rig, String body) throws IOException {
        Path script = Io.write(rig.folder().resolve("start.sh"), "#!/bin/sh\n" + body + "\n");
        return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"))
                .toString();
    }

    @Test
    void holdsTheGameUntilItsModsAndStartCommandsHaveRun(Rig rig) {
        rig.add(StandIn.adding("slow", 10).onStart("Thread.sleep(1500);"));
        rig.add(StandIn.adding("unwanted", 100));

        Game game = rig.run("--exec", "disable unwanted", "--exec", "nonsense", "--", StandIn.GAME, "none");

        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        assertThat(game.process().err()).contains("--exec \"nonsense\" failed");
    }

    @Test
    void modsThatTheHoldHasNoTimeForStartWhileTheGameRuns(Rig rig) {
        for (String id : List.of("a", "b", "c")) {
            rig.add(ModSource.of(id).onStart("Thread.sleep(7000);"));
        }
        rig.add(StandIn.adding("plus", 10));
        Game game = rig.run("--", StandIn.GAME, "none");

        assertThat(game.ask("add 1 1")).isEqualTo("2 in 1");
        StandIn.awaitAnswer(game, "add 1 1", "12 in 1");
    }

    @Test
    void exitsWithTheGamesStatusAndLeavesItsOutputAlone(Rig rig) {
        rig.add(ModSource.of("noisy").onStart("System.out.println(\"hello\"); System.err.println(\"there\");"));
        Game game = StandIn.playWithoutDrawing(rig);

        game.process().tell("quit 23");

        Outcome outcome = game.process().finish();
        assertThat(outcome.status()).isEqualTo(23);
        assertThat(outcome.out()).matches("\\d+\n");
        assertThat(outcome.err()).isEmpty();
        assertThat(rig.log()).contains("hello", "there");
        assertThat(rig.home().resolve("run")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"unset", "", "libm.so.6"})
    void theGameSeesItsOwnEnvironmentAlsoBehindAScript(String preload, Rig rig) throws IOException {
        rig.add(StandIn.adding("plus", 10));
        rig.environment().put("JAVA_TOOL_OPTIONS", "-Xmx64m");
        if (!preload.equals("unset")) {
            rig.environment().put("LD_PRELOAD", preload);
        }
        for (String program : List.of(StandIn.GAME, script(rig, "export MINE=1; " + StandIn.GAME + " \"$@\""))) {
            String alone = rig.start(List.of(program, "none")).ask("environment");

            Game game = rig.run("--exec", "status", "--", program, "none");

            assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
            assertThat(game.ask("environment").split(";")).containsExactlyInAnyOrder(alone.split(";"));
            game.process().finish().orFail();
        }
    }

    @Test
    void onlyTheFirstGameBehindAScriptGetsAJvm(Rig rig) throws IOException {
        rig.add(StandIn.adding("plus", 10).onStart("log.info(\"started\");"));
        String game = "echo 'add 1 1' | " + StandIn.GAME + " none";

        Outcome outcome = rig.run(
                        "--", script(rig, "grep -c libjvm /proc/self/maps /proc/$$/maps -h\n" + game + "\n" + game))
                .process()
                .finish();

        assertThat(outcome.out().lines()).containsExactly("0", "0", "12 in 1", "2 in 1");
        assertThat(outcome.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"export LD_PRELOAD=libm.so.6", "unset LD_PRELOAD"})
    void aScriptMaySetItsOwnPreloads(String line, Rig rig) throws IOException {
        rig.add(StandIn.adding("plus", 10));
        String launcher = script(rig, line + "; exec " + StandIn.GAME + " none");

        Game game = rig.run("--", launcher);

        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        assertThat(game.ask("environment").split(";"))
                .containsExactlyInAnyOrder(
                        rig.start(List.of(launcher)).ask("environment").split(";"));
    }

    @Test
    void theGamesChildrenGetNoJvm(Rig rig) throws IOException {
        Game game = StandIn.playWithoutDrawing(rig);
        Path maps = rig.folder().resolve("maps");

        assertThat(game.ask("system " + script(rig, "cat /proc/self/maps >" + maps)))
                .isEqualTo("0");

        assertThat(Io.read(maps)).contains("libc.so").doesNotContain("libjvm", "libhotgraft");
    }

    @Test
    void processNamesTheGameOutright(Rig rig) throws IOException {
        rig.add(StandIn.adding("plus", 10));
        Path helper = Files.copy(Path.of(StandIn.GAME), rig.folder().resolve("helper"));
        String launcher =
                script(rig, "for game in " + helper + " " + StandIn.GAME + "; do echo 'add 1 1' | $game none; done");

        assertThat(rig.run("--process", "standin", "--", launcher)
                        .process()
                        .finish()
                        .out()
                        .lines())
                .containsExactly("2 in 1", "12 in 1");
    }

    @Test
    void processMayBeTheNameOfALink(Rig rig) throws IOException {
        rig.add(StandIn.adding("plus", 10));
        String link = Files.createSymbolicLink(rig.folder().resolve("alias"), Path.of(StandIn.GAME))
                .toString();

        assertThat(rig.run("--process", "alias", "--", "env", link, "none").ask("add 1 1"))
                .isEqualTo("12 in 1");
    }

    @Test
    void saysSoIfTheGameWasProbablyAnotherProcess(Rig rig) throws IOException {
        assertThat(rig.run("--", "env", StandIn.GAME, "none").process().finish().err())
                .contains("--process standin");
        assertThat(rig.run("--", "timeout", "60", StandIn.GAME, "none")
                        .process()
                        .finish()
                        .err())
                .contains("--process standin");
        assertThat(rig.run("--", script(rig, "exec glxgears -help"))
                        .process()
                        .finish()
                        .err())
                .contains("--process glxgears\n");
    }

    @Test
    void aSecondGameInTheHomeLeavesTheFirstItsLog(Rig rig) {
        rig.add(StandIn.hookingAdd("talker", "{ log.info(\"still here\"); return 0; }"));
        Game first = StandIn.playWithoutDrawing(rig);

        StandIn.playWithoutDrawing(rig).process().finish();
        first.ask("add 0 0");

        assertThat(rig.said("talker")).containsExactly("still here");
    }

    @Test
    void saysSoIfAScriptStartedNoGame(Rig rig) throws IOException {
        assertThat(rig.run("--", script(rig, "true")).process().finish().err()).contains("--process");
    }

    @Test
    void a32BitGameRunsUnmoddedWithTheReason(Rig rig) throws IOException {
        String game = StandIn.FOLDER.resolve("standin32").toString();
        int statusAlone = rig.start(List.of(game)).finish().status();
        for (String program : List.of(game, script(rig, game), script(rig, "exec env " + game))) {
            Outcome outcome = rig.run("--", program).process().finish();

            assertThat(outcome.status()).isEqualTo(statusAlone);
            assertThat(outcome.err()).contains("32-bit").doesNotContain("ELFCLASS", "--process");
            assertThat(rig.log()).contains("32-bit");
            Files.delete(rig.home().resolve("logs/latest.log"));
        }
    }

    @Test
    void eachGameHasADefaultHomeThatCtlFinds(Rig rig) throws IOException {
        Child game = rig.start(rig.command("run", "--control", "--", script(rig, "exec " + StandIn.GAME + " none")));

        String home = JsonParser.parseString(
                        rig.hotgraft("ctl", "--json", "status").orFail().out())
                .getAsJsonObject()
                .get("home")
                .getAsString();

        assertThat(home)
                .startsWith(
                        rig.folder().resolve(".local/share/hotgraft/standin-").toString());
        assertThat(game.finish().err()).contains(home + "/mods");
        rig.hotgraft("run", "--", StandIn.GAME, "none").orFail();
        assertThat(Path.of(home, "logs/previous.log")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "xx_XX.not-installed"})
    void worksInAnyLocaleWithAnyLettersInItsPaths(String locale, Rig rig) throws IOException {
        Path jar = rig.build(StandIn.adding("plus", 10));
        rig.copyInstall("Spiele für 日本 100%");
        rig.useHome(rig.folder().resolve("zu Hause ü #1 " + "x".repeat(100)));
        Files.move(rig.add(jar), rig.home().resolve("mods/mod-ü.jar"));
        rig.environment().put("LC_ALL", locale);

        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        assertThat(game.status("home").getAsString()).isEqualTo(rig.home().toString());
        assertThat(rig.log()).contains("日本 100%/runtime");
    }
}
