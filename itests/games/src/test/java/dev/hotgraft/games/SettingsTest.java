package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GameTest
class SettingsTest {

    private Path file;

    /** Logs each change. {@code add A 0} sets the speed to A / 2. */
    @BeforeEach
    void addMod(Rig rig) {
        file = rig.home().resolve("settings/tuned.toml");
        rig.add(StandIn.hookingAdd(
                        "tuned",
                        "{ Config c = config.get(); config.set(new Config(a / 2.0, c.name(), c.mode(), c.levels(), c.keys())); return 0; }")
                .with("""
                        public enum Mode { CALM, WILD }
                        public record Keys(KeyBinding toggle, boolean repeat) {}
                        public record Config(@Label("Walking speed") @Help("How fast you go.") @Range(min = 0, max = 10) double speed,
                                String name, Mode mode, List<Integer> levels, Keys keys) {}
                        Setting<Config> config;
                        """)
                .onStart("""
                        config = settings.bind(new Config(1, "Doe", Mode.CALM, List.of(1, 2), new Keys(KeyBinding.of(Key.F5), false)));
                        config.onChange(value -> log.info("now " + value));
                        log.info("first " + config.get());
                        """));
    }

    private void awaitFile(String text) {
        Await.value(text + " in the file", () -> Io.read(file), content -> content.contains(text));
    }

    private static String speed(Game game) {
        return game.ctl("settings", "tuned")
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject()
                .get("value")
                .getAsString();
    }

    @Test
    void aRecordBecomesAFileWithLabelsAndHelp(Rig rig) {
        StandIn.playWithoutDrawing(rig);

        awaitFile("repeat");
        assertThat(Io.read(file)).isEqualTo("""
                # Walking speed: a number from 0 to 10
                # How fast you go.
                speed = 1.0
                # Name: text in quotes
                name = "Doe"
                # Mode: one of "CALM", "WILD"
                mode = "CALM"
                # Levels: a list in [ ], each entry a whole number
                levels = [1, 2]

                # Keys
                [keys]
                # Toggle: a key such as "F5" or "Ctrl+PageUp", or "None"
                toggle = "F5"
                # Repeat: true or false
                repeat = false
                """);
    }

    @Test
    void editsApplyLive(Rig rig) {
        StandIn.play(rig);

        Io.write(
                file,
                "\uFEFFspeed = 3\r\nname = 'Zoë'\r\nmode = \"wild\"\r\nlevels = [7]\r\n[keys]\r\ntoggle = \"ctrl + page up\"\r\nrepeat = true");

        rig.awaitLog(
                "now Config[speed=3.0, name=Zoë, mode=WILD, levels=[7], keys=Keys[toggle=Ctrl+PageUp, repeat=true]]");
    }

    @Test
    void writesKeepThePlayersCommentsAndLayout(Rig rig) {
        String mine = """
                # my notes

                mode="WILD"
                speed   =  2.0  # not too fast
                name = 'x'
                levels = [
                  1, # first
                ]
                fromAnotherVersion = 5
                keys = { toggle = "A", repeat = true }
                # the end
                """;
        Io.write(file, mine);
        Game game = StandIn.play(rig);

        game.ask("add 9 0");

        awaitFile("4.5");
        assertThat(Io.read(file)).isEqualTo(mine.replace("2.0", "4.5"));
    }

    @Test
    void aBurstOfChangesIsWrittenWhenItHasSettledAndNeverInPlace(Rig rig) throws IOException {
        Game game = StandIn.playWithoutDrawing(rig);
        awaitFile("repeat");
        try (WatchService watcher = FileSystems.getDefault().newWatchService()) {
            WatchKey events = file.getParent()
                    .register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);

            game.process().tell("add 1 0\nadd 2 0\n".repeat(200) + "add 9 0");

            awaitFile("speed = 4.5");
            assertThat(events.pollEvents())
                    .filteredOn(event -> file.getFileName().equals(event.context()))
                    .hasSizeLessThan(10)
                    .allMatch(event -> event.kind() == StandardWatchEventKinds.ENTRY_CREATE);
        }
    }

    @Test
    void textStaysTextOnItsWayToTheFile(Rig rig) {
        String text = "a \"b\" \\ $HOME; (c) # d\ne = 1";
        Game game = StandIn.play(rig);

        game.ctl("set", "tuned", "name", text);
        game.process().close();

        assertThat(StandIn.play(rig)
                        .ctl("settings", "tuned")
                        .getAsJsonArray()
                        .get(1)
                        .getAsJsonObject()
                        .get("value")
                        .getAsString())
                .isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "speed = 1,5|as in 1.5",
                "speed = 11|from 0 to 10",
                "speed = \"fast\"|must be a number",
                "speed = “3”|straight quotes",
                "sped = 3|no setting called sped"
            })
    void aMistakeIsReportedWithItsLineAndTheLastGoodValueStands(String line, String advice, Rig rig) {
        Io.write(file, "speed = 2.5\n");
        Game game = StandIn.play(rig);
        awaitFile("repeat");

        Io.write(file, "# mine\nname = \"New\"\n" + line + "\n");

        rig.awaitLog(advice);
        assertThat(rig.log()).contains("settings/tuned.toml, line 3: ");
        assertThat(speed(game)).isEqualTo("2.5");
        rig.awaitLog("speed=2.5, name=New");
    }

    @Test
    void aBrokenFileIsNeverOverwrittenAndNothingIsLost(Rig rig) {
        Game game = StandIn.play(rig);
        game.ctl("set", "tuned", "name", "Good");
        game.process().finish().orFail();
        String broken = Io.read(file).replace("\"Good\"", "“Better”");
        Io.write(file, broken);

        game = StandIn.play(rig);
        Outcome change = game.tryCtl("set", "tuned", "speed", "7");
        game.process().finish().orFail();

        assertThat(rig.said("tuned")).anyMatch(line -> line.startsWith("first") && line.contains("name=Good"));
        assertThat(change.err()).contains("settings/tuned.toml, line 5");
        assertThat(Io.read(file)).isEqualTo(broken);

        Io.write(file, broken.replaceAll("[“”]", "\""));
        StandIn.play(rig);
        awaitFile("speed = 7.0");
        assertThat(Io.read(file)).contains("\"Better\"");
    }

    @Test
    void aDecimalSurvivesARestartUnderAGermanLocale(Rig rig) {
        GermanLocale.use(rig);
        Game game = StandIn.play(rig);
        game.ask("adopt-locale");

        game.ask("add 3 0");
        game.process().finish().orFail();

        assertThat(Io.read(file)).contains("speed = 1.5\n");
        assertThat(speed(StandIn.play(rig))).isEqualTo("1.5");
    }

    @Test
    void setRefusesWhatTheRecordWould(Rig rig) {
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.tryCtl("set", "tuned", "speed", "1,5").err()).contains("speed must be a number from 0 to 10");
        assertThat(game.tryCtl("set", "tuned", "sped", "1").err())
                .contains("The mod has: speed, name, mode, levels, keys.toggle");
        assertThat(speed(game)).isEqualTo("1.0");
    }
}
