package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Picture;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import dev.hotgraft.testkit.Xvfb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("overlay")
@ExtendWith(GameExtension.class)
class OverlayInRealGamesTest {

    private static final String DSDA =
            "dsda-doom -iwad freedoom1.wad -nosound -vidmode gl -window -width 800 -height 600 -warp 1 1";
    private static final String CHOCOLATE =
            "chocolate-doom -iwad freedoom1.wad -nosound -window -geometry 800x600 -warp 1 1";
    private static final String GEARS = "glxgears -geometry 800x600";

    private static Path example(Rig rig, String name) {
        return rig.install().resolve("examples").resolve(name + ".jar");
    }

    /** All above Doom's status bar, where a face looks about even during a pause. */
    private static Picture view(Xvfb screen) {
        return screen.look().part(0, 0, 800, 480);
    }

    private static Picture awaitStill(Xvfb screen, Game game) {
        List<Picture> looks = new ArrayList<>();
        return Await.value("a still picture", () -> view(screen), picture -> {
            game.awaitFrames(10);
            looks.add(picture);
            return looks.size() > 3
                    && Set.copyOf(looks.subList(looks.size() - 4, looks.size())).size() == 1;
        });
    }

    /** Escape opens Doom's menu and ends glxgears, so one that got through would show. */
    @ParameterizedTest
    @CsvSource({DSDA + ", SDL2", CHOCOLATE + ", SDL2", GEARS + ", X11"})
    void itOpensTakesInputAndLeavesThePixelsAsTheyWere(String command, String source, Rig rig) {
        Xvfb screen = rig.ownScreen(800, 600);
        Witness.silence(rig);
        rig.add(
                ModSource.of("form")
                        .implementing("Panel")
                        .with(
                                "String text = \"\"; public void draw(Ui ui) { text = ui.input(\"Field\", text); ui.text(\"[\" + text + \"]\"); }"));
        if (command.equals(GEARS)) {
            // Its own pause would stop its frames.
            rig.add(
                    ModSource.of("still")
                            .with("public interface Turn { void call(float angle, float x, float y, float z); }")
                            .onStart(
                                    "hooks.around(symbols.function(\"glRotatef\", Turn.class), next -> (angle, x, y, z) -> {});"));
        }
        Game game = rig.run(("-- " + command).split(" "));
        Player player = new Player(rig, game);
        game.awaitFrames(80);
        player.does("key Pause");
        Picture paused = awaitStill(screen, game);

        player.opensOverlay();
        assertThat(game.status("input").getAsString()).isEqualTo(source);
        player.clicks("Field");
        player.types("gone");
        player.sees("[gone]");
        player.does("key Escape");
        player.sees("[]");
        player.clicks("Field");
        player.types("Aa iddqd");
        player.sees("[Aa iddqd]");
        assertThat(screen.look().count(Witness.ACCENT)).isPositive();
        player.does("key Escape key Escape");
        player.awaitOverlay(false);
        player.opensOverlay();
        player.clicks("Close");

        Await.value("the paused picture", () -> view(screen), paused::equals);
        assertThat(rig.log()).doesNotContain("WARN", "ERROR");
    }

    @Test
    void itDrawsThroughEglOnOpenGlEs(Rig rig) {
        rig.ownScreen(640, 480);
        Game game = rig.run("--", "es2gears_x11");
        Player player = new Player(rig, game);
        player.pointsAt(100, 100);

        player.opensOverlay();
        player.clicks("Options");

        player.sees("Text size");
        assertThat(player.screenshot().count(Witness.ACCENT)).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"true, " + GEARS, "false, " + GEARS, "true, " + DSDA, "false, " + DSDA})
    void itDrawsBesideMangoHudInEitherOrder(boolean mangoFirst, String command, Rig rig) {
        Xvfb screen = rig.ownScreen(800, 600);
        Witness.silence(rig);
        rig.environment().put("MANGOHUD_CONFIG", "background_color=ff00ff,background_alpha=1,offset_x=1,offset_y=1");
        Game game = mangoFirst
                ? rig.runUnder(List.of("mangohud", "--dlsym"), ("-- " + command).split(" "))
                : rig.run(("--process " + command.split(" ")[0] + " -- mangohud --dlsym " + command).split(" "));
        Player player = new Player(rig, game);

        player.opensOverlay();
        player.clicks("Options");
        player.sees("Text size");
        Await.value(
                "both", screen::look, picture -> picture.count(0xff00ff) > 1000 && picture.count(Witness.ACCENT) > 0);

        game.ctl("disable", "dev.hotgraft.opengl");
        Await.value(
                "MangoHud alone",
                screen::look,
                picture -> picture.count(0xff00ff) > 1000 && picture.count(Witness.ACCENT) == 0);
        assertThat(rig.log()).doesNotContain("WARN", "ERROR");
    }

    @Test
    void theExampleHudsDrawAndTheRadarFollowsThePlayer(Rig rig) {
        rig.ownScreen(800, 600);
        Witness.silence(rig);
        Stream.of("frame-time", "doom-state", "radar").forEach(name -> rig.add(example(rig, name)));
        Game game = rig.run(("-- " + DSDA).split(" "));
        Player player = new Player(rig, game);
        Supplier<Long> walls = () -> player.screenshot().part(600, 10, 190, 190).count(0x8a97a8);
        player.sees(" FPS");

        long atStart = Await.value("walls", walls, pixels -> pixels > 0);
        assertThat(player.screenshot().part(600, 10, 190, 190).count(0xff6b62)).isPositive();
        player.does("keydown w");
        Await.value("other walls", walls, pixels -> pixels != atStart);
        player.does("keyup w key ctrl+F12");
        player.seesNo(" FPS");

        game.ctl("overlay", "open", "Mods", "doom.radar", "Panel");
        assertThat(player.reads()).containsPattern("E1M1: [1-9]\\d monsters");
        assertThat(rig.log()).doesNotContain("WARN", "ERROR");
    }
}
