package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Form;
import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import dev.hotgraft.testkit.Wine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game's events are "+" or "-" and a virtual key, "char" and a letter, and "left1" or "left0", all in hex. */
@Tag("windows")
@ExtendWith(GameExtension.class)
class WindowsInputTest {
    private static final ModSource PICKER = ModSource.of("picker").onStart("""
        input.hotkey(KeyBinding.parse("P"), () -> { input.pick(pick -> log.info("" + pick)); log.info("armed"); });
        """);

    @Test
    void theGameGetsEveryReleaseButNeitherTheToggleNorTheTyping(Rig rig) {
        rig.add(Form.MOD);
        Stage stage = Stage.play(rig);
        Game game = stage.game();
        Player player = stage.player();
        assertThat(game.status("input").getAsString()).isEqualTo("Win32");
        stage.events();

        player.does("mousemove 20 400 keydown w");
        player.opensOverlay();
        Await.value(
                "its own cursor",
                () -> player.screenshot().part(20, 400, 16, 20).count(0xffffff),
                white -> white > 20);
        stage.awaitAnswer("held 0x57", "1 1");
        player.does("keyup w");
        assertThat(stage.events()).startsWith("+57").endsWith("-57").noneMatch(event -> event.endsWith("2d"));

        player.clicks("Field");
        player.types("Hello");
        player.does("key BackSpace key Home key Delete keydown Left");
        player.sees("[ell]");
        assertThat(game.ask("held 0x25")).isEqualTo("0 0");
        player.does("keyup Left");
        assertThat(stage.events()).contains("left0", "-48").allMatch(event -> event.matches("left0|-.*|\\+10"));

        // This game would not ask Windows for text.
        game.ask("no-text");
        player.types("ab");
        player.sees("[abell]");

        player.does("key ctrl+a key ctrl+c");
        Await.value("the clipboard", () -> clipboard(rig), "abell"::equals);
        Path offered = Io.write(rig.folder().resolve("offered"), "Grüße 😀");
        rig.start(List.of("xclip", "-quiet", "-selection", "clipboard", offered.toString()));
        Await.value(
                "the pasted text",
                () -> {
                    player.does("key ctrl+a key ctrl+v");
                    return player.reads();
                },
                shown -> shown.contains("[Grüße 😀]"));
        player.clicks("Copy");
        Await.value("the clipboard", () -> clipboard(rig), "copied é Grüße 😀"::equals);

        player.closesOverlay();
        stage.events();
        player.does("key q click 1");
        assertThat(stage.events()).containsExactly("+51", "-51", "left1", "left0");
    }

    private static String clipboard(Rig rig) {
        return rig.start(List.of("xclip", "-o", "-selection", "clipboard"))
                .finish()
                .out();
    }

    @Test
    void aPickTakesOneClickWithItsReleaseEvenFromOutsideTheWindow(Rig rig) {
        rig.add(PICKER);
        Stage stage = Stage.play(rig);
        Player player = stage.player();
        player.does("key p");
        rig.awaitLog("armed");
        stage.events();

        player.does("mousemove 50 70 mousedown 1");
        rig.awaitLog("Pick[button=LEFT, x=50.0, y=70.0, width=960, height=600]");
        player.does("mousemove 1100 800 mouseup 1 mousemove 60 60 click 1");

        assertThat(stage.events()).containsExactly("left1", "left0");
    }

    /** With "1" the game has switched the ordinary messages off. */
    @ParameterizedTest
    @ValueSource(strings = {"0", "1"})
    void rawInputFollowsTheSameRules(String alone, Rig rig) {
        rig.add(Form.MOD);
        rig.add(PICKER);
        Stage stage = Stage.play(rig);
        Player player = stage.player();
        stage.game().ask("raw " + alone);
        player.does("key a");
        assertThat(stage.events()).contains("raw+41", "raw-41");

        player.opensOverlay();
        player.clicks("Field");
        player.types("hi");
        player.sees("[hi]");
        player.clicks("Close");
        player.awaitOverlay(false);
        assertThat(stage.events()).noneMatch(event -> event.matches("raw\\+.*|raw-button1|.*2d"));

        player.does("key p");
        rig.awaitLog("armed");
        player.clicksAt(40, 40);
        rig.awaitLog("Pick[button=LEFT");
        assertThat(stage.events()).noneMatch(event -> event.matches("raw-button.*|left."));
        player.does("key b");
        assertThat(stage.events()).contains("raw+42", "raw-42");
    }

    @Test
    void aGameThatClipsOrRecentresTheCursorLetsGoWhileTheOverlayIsOpen(Rig rig) {
        Stage stage = Stage.play(rig);
        Game game = stage.game();
        Player player = stage.player();
        game.ask("clip");
        game.ask("recentre");
        Supplier<String> pointer =
                () -> rig.start(List.of("xdotool", "getmouselocation")).finish().out();
        Await.value("the cursor in the corner", pointer, place -> place.startsWith("x:900 y:560"));

        player.opensOverlay();
        String turned = game.ask("turned");
        player.clicks("Status");
        player.sees("direct3d11");
        player.pointsAt(40, 60);
        game.awaitFrames(10);
        assertThat(pointer.get()).startsWith("x:40 y:60");
        assertThat(game.ask("turned")).isEqualTo(turned);

        player.closesOverlay();
        Await.value("the cursor back in the corner", pointer, place -> place.startsWith("x:900 y:560"));
        assertThat(game.ask("turned")).isEqualTo(turned);
    }

    @Test
    void aGamepadOpensAndClosesItUnseenByTheGame(Rig rig) throws IOException {
        Files.copy(Programs.forWindows("xinput1_4.dll"), rig.folder().resolve("xinput1_4.dll"));
        rig.environment().put("WINEDLLOVERRIDES", Wine.OVERRIDES + ";xinput1_4=n,b");
        Stage stage = Stage.play(rig, Files.copy(Stage.GAME, rig.folder().resolve("stage.exe")));
        Game game = stage.game();
        assertThat(game.ask("pad 0x4000")).isEqualTo("4000");

        game.ask("pad 0xc0");
        stage.player().awaitOverlay(true);
        assertThat(game.ask("pad 0x4000")).isEqualTo("0");
        game.ask("pad 0x2000");
        stage.player().awaitOverlay(false);
        game.ask("pad 0");

        stage.awaitAnswer("pad 0x8000", "8000");
    }

    @Test
    void destroyingTheWindowShutsModsDownAndTheOverlayFollowsTheDpi(Rig rig) {
        rig.add(ModSource.of("polite").onStop("log.info(\"stopped\");"));
        Stage usual = Stage.play(rig);
        usual.game().ctl("overlay", "open", "Mods");
        int small = usual.player().finds("Reload all").height();

        usual.game().ask("close");
        assertThat(rig.said("polite")).containsExactly("stopped");
        assertThat(usual.game().process().finish().status()).isZero();

        try (var _ = Registry.set(rig, "HKCU\\Control Panel\\Desktop", "LogPixels", "REG_DWORD", "192")) {
            Stage dense = Stage.play(rig, "--render-thread");
            dense.game().ctl("overlay", "open", "Mods");
            assertThat(dense.player().finds("Reload all").height())
                    .as("as large as fits the picture")
                    .isGreaterThan(small * 9 / 8);

            dense.game().ask("close");
            rig.awaitLog("polite: stopped");
            dense.game().awaitFrames(5);
            assertThat(rig.log()).doesNotContain("start again");
        }
    }
}
