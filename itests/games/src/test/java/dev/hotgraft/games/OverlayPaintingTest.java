package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Picture;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import dev.hotgraft.testkit.Xvfb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("overlay")
@ExtendWith(GameExtension.class)
class OverlayPaintingTest {

    private static final int BACKGROUND = 0x336699;

    private static Picture unmodded(Rig rig, String arguments) {
        Xvfb screen = rig.ownScreen(1280, 720);
        try (Child game = rig.start(List.of((Witness.GAME + " " + arguments).split(" ")))) {
            game.ask("harm");
            return Await.value(
                    "the scene", screen::look, picture -> picture.count(BACKGROUND) == 1200 * 680 - 300 * 300);
        }
    }

    private static void awaitScreen(Witness witness, Picture expected) {
        Await.value("the screen to be " + expected, witness.screen()::look, expected::equals);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x11", "x11 core", "sdl"})
    void itLooksTheSameInAnyStateAndContextAndLeavesNoTrace(String arguments, Rig rig) {
        Picture plain = unmodded(rig, arguments);
        Witness witness = Witness.play(rig, arguments);
        Game game = witness.game();
        awaitScreen(witness, plain);

        witness.open("Options");
        Picture frame = witness.player().screenshot();
        Picture open = Await.value(
                "the screenshot on the screen",
                witness.screen()::look,
                picture -> picture.part(0, 0, 1200, 680).equals(frame));
        assertThat(open.count(Witness.ACCENT)).isPositive();
        assertThat(open.part(0, 100, 110, 620)).isEqualTo(plain.part(0, 100, 110, 620));

        game.ask("odd");
        for (String profile : List.of("core", "compatibility", "compatibility")) {
            assertThat(witness.player().screenshot()).isEqualTo(frame);
            game.ask("context " + profile);
        }
        assertThat(witness.player().screenshot()).isEqualTo(frame);

        witness.player().closesOverlay();
        awaitScreen(witness, plain);
        assertThat(game.ask("harm")).isEqualTo("none");
        assertThat(rig.log()).doesNotContain("WARN", "ERROR");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anotherOverlayThatPatchesTheSwapGetsEachFrameOnceAndOutlivesOurs(boolean rivalFirst, Rig rig) {
        Witness witness = Witness.play(rig, "x11");
        Game game = witness.game();
        if (rivalFirst) {
            game.ctl("disable", "dev.hotgraft.opengl");
            game.ask("rival");
            // This rival rewrites the function in every frame, so the game stands still while Hotgraft writes there
            // too.
            game.ask("wait");
            game.ctl("enable", "dev.hotgraft.opengl");
            game.ask("");
        } else {
            game.ask("rival");
        }

        witness.player().opensOverlay();
        Await.value("the overlay", witness.screen()::look, picture -> picture.count(Witness.ACCENT) > 0);
        game.ctl("disable", "dev.hotgraft.opengl");
        Await.value("no overlay", witness.screen()::look, picture -> picture.count(Witness.ACCENT) == 0);

        assertThat(game.ask("missed")).isEqualTo("0");
        assertThat(rig.log()).doesNotContain("WARN", "ERROR");
    }

    @Test
    void itFollowsAResizeAndGrowsWithThePicture(Rig rig) {
        rig.ownScreen(3840, 2160);
        Witness witness = Witness.play(rig, "x11");
        Player player = witness.player();
        witness.open("Mods");
        int small = player.finds("Reload all").height();

        for (String size : List.of("3840 2160", "1 1", "300 300")) {
            witness.game().ask("resize " + size);
            Await.value(
                    "the size",
                    () -> witness.game().status("bufferSize").getAsString(),
                    size.replace(' ', 'x')::equals);
            if (size.startsWith("3840")) {
                Await.value(
                        "a larger button", () -> player.finds("Reload all").height(), height -> height > 2.5 * small);
                assertThat(player.screenshot().width()).isEqualTo(3840);
            }
        }
        player.clicks("Close");
        player.awaitOverlay(false);
        assertThat(rig.log()).doesNotContain("WARN", "ERROR");
    }

    @Test
    void theWindowsPlaceIsKeptInTheHomeAndADamagedFileDoesNoHarm(Rig rig) {
        Path ini = Io.write(
                rig.home().resolve("imgui.ini"),
                "[Table][0x1,-7]\nColumn 99\n[Docking][Data]\nDockNode ID=0x1 Parent=0x9\n");
        Witness first = Witness.play(rig, "x11");
        first.open("Mods");
        Player.Widget close = first.player().finds("Close");
        first.player().does("mousemove " + (close.x() - 100) + " " + (close.y() + 5) + " mousedown 1");
        first.game().awaitFrames(5);
        first.player().does("mousemove_relative 50 20 mouseup 1");
        Await.value("the move", () -> first.player().finds("Close").x(), x -> x == close.x() + 50);
        first.player().closesOverlay();
        Await.value("imgui.ini", () -> Io.read(ini), text -> text.contains("Pos=226,60"));
        first.game().process().finish().orFail();

        Witness second = Witness.play(rig, "x11");
        second.open("Mods");
        assertThat(second.player().finds("Close").x()).isEqualTo(close.x() + 50);
        assertThat(rig.folder().resolve("imgui.ini")).doesNotExist();
    }

    @Test
    void withoutItsLibraryItSaysSoAndFreesTheInputWhileModsGoOn(Rig rig) throws IOException {
        Files.delete(rig.copyInstall("damaged").resolve("lib/overlay/libimgui-java64.so"));
        rig.add(ModSource.of("keys").onStart("input.hotkey(KeyBinding.of(Key.K), () -> log.info(\"fired\"));"));
        Witness witness = Witness.play(rig, "sdl");
        witness.game().ask("grab on");

        witness.player().does("key Insert");
        rig.awaitLog("The overlay cannot start");
        witness.events();
        witness.player().does("key Insert key k click 1");

        assertThat(witness.presses())
                .containsExactly("down:insert", "up:insert", "down:k", "up:k", "press:1", "release:1");
        rig.awaitLog("keys: fired");
        assertThat(witness.game().ask("grabbed")).isEqualTo("yes");
        assertThat(witness.game().status("overlayVisible").getAsBoolean()).isFalse();
        assertThat(witness.game().process().err()).contains("libimgui-java64.so", "Mods run all the same");
        assertThat(witness.player().screenshot().count(BACKGROUND)).isPositive();
    }

    @Test
    void anOldOpenGlGetsAReasonAndKeepsItsFrames(Rig rig) {
        rig.ownScreen(640, 480);
        rig.environment().put("MESA_GL_VERSION_OVERRIDE", "2.1");
        Game game = rig.run("--", "glxgears");

        rig.awaitLog("The overlay cannot be drawn: it needs OpenGL 3.0");
        game.awaitFrames(10);
        assertThat(game.tryCtl("overlay", "open").err()).contains("it needs OpenGL 3.0");
        assertThat(game.status("overlayVisible").getAsBoolean()).isFalse();
        assertThat(rig.log()).containsOnlyOnce("WARN").doesNotContain("ERROR");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x11", "sdl"})
    void itComesBackAfterAnyPartRestartsAndFreesTheMouseWhenItIsGone(String system, Rig rig) {
        Witness witness = Witness.play(rig, system);
        Game game = witness.game();
        game.ask("grab on");
        witness.player().opensOverlay();

        for (String part : List.of("overlay", "opengl", "inspector", "settings", "mods")) {
            game.ctl("reload", "dev.hotgraft." + part);
            witness.player().sees("Reload all");
        }
        for (String part : List.of("input", "hooks")) {
            game.ctl("reload", "dev.hotgraft." + part);
            witness.player().pointsAt(200 + part.length(), 200);
            witness.events();
            StandIn.awaitAnswer(game, "grabbed", "no");
        }
        assertThat(witness.player().screenshot().count(Witness.ACCENT)).isPositive();

        game.ctl("disable", "dev.hotgraft.overlay");
        StandIn.awaitAnswer(game, "grabbed", "yes");
        witness.player().does("key Insert");
        assertThat(witness.presses()).containsExactly("down:insert", "up:insert");
        Await.value("no overlay", witness.screen()::look, picture -> picture.count(Witness.ACCENT) == 0);
        assertThat(game.ask("harm")).isEqualTo("none");
        assertThat(rig.log()).doesNotContain("WARN", "ERROR");
    }
}
