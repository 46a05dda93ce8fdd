package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Picture;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("windows")
@ExtendWith(GameExtension.class)
class Direct3d11Test {
    private static final int RED = 0xd03020;
    private static final int BLUE = 0x2050e0;
    private static final String SRGB = "29";
    private static final String BGRA = "87";

    @Test
    void itPaintsSwapsAModAndLeavesAGameThatBindsOnceAsItWas(Rig rig) {
        rig.add(Stage.badge(RED));
        Stage stage = Stage.play(rig);
        Game game = stage.game();
        assertThat(game.status("renderer").getAsString()).isEqualTo("direct3d11");

        stage.player().opensOverlay();
        stage.player().sees("Badge");
        stage.player().clicks("Options");
        Picture shot = stage.player().screenshot();
        assertThat(shot.count(RED)).isEqualTo(40 * 40);
        assertThat(shot.at(5, 590)).isEqualTo(Stage.GROUND);
        stage.awaitScreen(
                "the screenshot on the screen",
                picture -> picture.equals(stage.player().screenshot()));
        assertThat(game.ask("state")).isEqualTo("intact");

        rig.add(Stage.badge(BLUE));
        stage.awaitScreen("the new version", picture -> picture.count(BLUE) == 40 * 40 && picture.count(RED) == 0);

        for (String part : List.of("direct3d11", "overlay", "win32", "hooks")) {
            game.ctl("reload", "dev.hotgraft." + part);
            game.awaitFrames(3);
            assertThat(stage.player().screenshot().count(BLUE)).isEqualTo(40 * 40);
        }
        game.ctl("disable", "badge");
        stage.player().closesOverlay();
        stage.awaitGroundAlone();
        assertThat(game.ask("state")).isEqualTo("intact");
        stage.assertNothingWentWrong();
    }

    @Test
    void itFollowsEveryChangeOfTheSwapChainAndHoldsOnToNone(Rig rig) {
        rig.add(Stage.badge(RED));
        Stage stage = Stage.play(rig);
        Game game = stage.game();
        Player player = stage.player();
        player.opensOverlay();
        stage.awaitOverlayOnScreen();

        for (String size : List.of("1200 900", "8 8", "960 600")) {
            assertThat(game.ask("resize " + size)).isEqualTo("0");
            Picture shot = player.screenshot();
            assertThat(shot.width() + " " + shot.height()).isEqualTo(size);
        }
        for (String format : List.of(SRGB, BGRA)) {
            game.ask("format " + format);
            assertThat(game.ask("replace-device")).isEqualTo("released");
            game.awaitFrames(3);
            assertThat(player.screenshot().count(RED))
                    .as("its colour in format " + format)
                    .isEqualTo(40 * 40);
            assertThat(game.ask("state")).isEqualTo("intact");
        }

        game.ask("show 6");
        game.awaitFrames(5);
        game.ask("show 9");
        game.ask("present1");
        assertThat(game.ask("replace-window")).isEqualTo("released");
        stage.awaitScreen("the mod in the new window", picture -> picture.count(RED) == 40 * 40);
        player.clicksAt(30, 30);
        player.clicks("Close");
        player.awaitOverlay(false);
        assertThat(rig.log()).containsOnlyOnce("its mods start again");
        stage.assertNothingWentWrong();
    }

    @Test
    void aModMayResizeOrPresentFromInsideAFrameAndATestPresentIsNone(Rig rig) {
        rig.add(Stage.badge(RED));
        rig.add(Stage.mod("meddler")
                .with("int frames, depth, deepest, offset; public interface Count { int call(); }")
                .onFrame("""
        deepest = Math.max(deepest, ++depth);
        int drawn = symbols.function("frames_drawn", Count.class).invoker().call();
        if (++frames == 20) {
            log.info("resized " + symbols.function("resize", Two.class).invoker().call(800, 500));
            symbols.function("draw_frame", Action.class).invoker().call();
        } else if (frames == 21) {
            offset = drawn - frames;
            log.info("deepest " + deepest);
        } else if (frames > 21 && drawn - frames != offset) {
            log.info("out of step");
        }
        depth--;
        """));
        Stage stage = Stage.play(rig);
        rig.awaitLog("deepest");

        stage.game().ask("test-presents 50");
        stage.game().ask("present1");
        stage.game().awaitFrames(10);

        assertThat(rig.said("meddler")).containsExactly("resized 0", "deepest 1");
        Picture shot = stage.player().screenshot();
        assertThat(shot.width()).isEqualTo(800);
        assertThat(shot.count(RED)).isEqualTo(40 * 40);
        stage.assertNothingWentWrong();
    }

    /** The rival comes before Hotgraft by the option, or after it by the command, in the vtable or in the code. */
    @ParameterizedTest
    @CsvSource({"--rival, ready", "--rival-code, ready", "--alone, rival 0", "--alone, rival 1"})
    void anotherOverlayGetsEachPresentOnceAndOutlivesOurs(String option, String command, Rig rig) {
        Stage stage = Stage.play(rig, option);
        Game game = stage.game();

        game.ask(command);

        stage.player().opensOverlay();
        stage.awaitOverlayOnScreen();
        assertThat(game.ask("rival-presents")).isEqualTo("1");

        game.ctl("disable", "dev.hotgraft.direct3d11");
        stage.awaitGroundAlone();
        assertThat(game.ask("rival-presents")).isEqualTo("1");

        game.ctl("enable", "dev.hotgraft.direct3d11");
        stage.awaitOverlayOnScreen();
        assertThat(game.ask("rival-presents")).isEqualTo("1");
        stage.assertNothingWentWrong();
    }

    @Test
    void onDirect3d12ModsTickAndTheLogSaysWhyThereIsNoOverlay(Rig rig) {
        rig.add(ModSource.of("ticker").with("int frames;").onFrame("if (++frames == 5) log.info(\"ticking\");"));
        Game game = Stage.start(rig, Programs.forWindows("twelve.exe"));

        rig.awaitLog("ticker: ticking");

        assertThat(rig.log()).containsOnlyOnce("There is no overlay, because the game presents through Direct3D 12");
        assertThat(game.tryCtl("overlay", "open").err()).contains("Direct3D 12");
    }
}
