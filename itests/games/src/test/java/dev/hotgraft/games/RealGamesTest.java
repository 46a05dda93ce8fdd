package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Freedoom;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GameTest
class RealGamesTest {

    private static byte[] replay(Rig rig, boolean withHotgraft) throws IOException {
        String demo =
                Freedoom.extract("DEMO4", rig.folder().resolve("demo4.lmp")).toString();
        List<String> game = List.of(
                "dsda-doom",
                "-iwad",
                Freedoom.WAD.toString(),
                "-nosound",
                "-nodraw",
                "-timedemo",
                demo,
                "-export_ghost",
                "ghost");
        Files.deleteIfExists(rig.folder().resolve("ghost.gst"));
        rig.start(
                        withHotgraft
                                ? Stream.concat(
                                                rig
                                                        .command(
                                                                "run",
                                                                "--home",
                                                                rig.home().toString(),
                                                                "--")
                                                        .stream(),
                                                game.stream())
                                        .toList()
                                : game)
                .finish();
        return Files.readAllBytes(rig.folder().resolve("ghost.gst"));
    }

    private static Path example(Rig rig, String name) {
        return rig.install().resolve("examples").resolve(name + ".jar");
    }

    @Test
    void aReplayIsIdenticalWithArmourAtZeroAndDiffersAtAHundred(Rig rig) throws IOException {
        byte[] unmodded = replay(rig, false);
        rig.add(example(rig, "armour"));
        Path settings = rig.home().resolve("settings/doom.armour.toml");

        Io.write(settings, "percent = 0\n");
        assertThat(replay(rig, true)).hasSizeGreaterThan(100_000).isEqualTo(unmodded);
        assertThat(rig.log()).contains("Armour (doom.armour) 1.0.0 is running").doesNotContain("ERROR");

        Io.write(settings, "percent = 100\n");
        assertThat(replay(rig, true)).isNotEmpty().isNotEqualTo(unmodded);
        assertThat(rig.log()).doesNotContain("ERROR");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dsda-doom -iwad freedoom1.wad -nosound -vidmode gl -window -width 320 -height 200",
                "chocolate-doom -iwad freedoom1.wad -nosound -window -geometry 320x240",
                "glxgears"
            })
    void modsTickAndSwap(String command, Rig rig) {
        IntFunction<ModSource> ticker = version -> ModSource.of("ticker")
                .with("int frames;")
                .onFrame("if (++frames == 5) log.info(\"version " + version + " ticks\");");
        Path update = rig.build(ticker.apply(2));
        rig.add(ticker.apply(1));
        Game game = rig.run(("-- " + command).split(" "));
        rig.awaitLog("version 1 ticks");

        rig.add(update);

        rig.awaitLog("version 2 ticks");
        assertThat(game.status("renderer").getAsString()).isEqualTo("opengl");
        assertThat(rig.log()).doesNotContain("ERROR", "WARN");
    }

    @Test
    void theMedicHealsThroughTheStateServiceAndFollowsItsReload(Rig rig) {
        rig.add(example(rig, "doom-state"));
        rig.add(example(rig, "medic"));
        String demo =
                Freedoom.extract("DEMO4", rig.folder().resolve("demo4.lmp")).toString();
        Game game = rig.run(
                "--",
                "dsda-doom",
                "-iwad",
                "freedoom1.wad",
                "-nosound",
                "-vidmode",
                "gl",
                "-window",
                "-width",
                "320",
                "-height",
                "200",
                "-playdemo",
                demo);
        rig.awaitLog("doom.medic: Health ");

        game.ctl("reload", "doom.state");

        assertThat(rig.said("doom.medic"))
                .filteredOn(line -> line.startsWith("On duty"))
                .hasSize(2)
                .last()
                .asString()
                .doesNotContain("; 0 healed");
    }

    @Test
    void aModForAnotherGameWaitsAndSaysWhatItLacks(Rig rig) {
        rig.add(example(rig, "armour"));

        assertThat(rig.run("--", "glxgears")
                        .awaitMod("doom.armour", "missing-symbol")
                        .reason())
                .contains("it needs the symbol players");
    }
}
