package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Picture;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("overlay")
@ExtendWith(GameExtension.class)
class OverlayInputTest {

    @ParameterizedTest
    @ValueSource(strings = {"x11", "sdl", "sdl-peep"})
    void theToggleIgnoresRepeatAndNeverReachesTheGame(String system, Rig rig) {
        Witness witness = Witness.play(rig, system);
        Player player = witness.player();
        assertThat(witness.game().status("input").getAsString()).isEqualTo(system.equals("x11") ? "X11" : "SDL2");

        player.does("keydown Insert");
        player.awaitOverlay(true);
        // The server repeats a key 25 times a second, after two thirds of one.
        for (long end = System.nanoTime() + 1_500_000_000L; System.nanoTime() < end; ) {
            assertThat(witness.game().status("overlayVisible").getAsBoolean()).isTrue();
        }
        assertThat(witness.game().ask("held")).isEmpty();
        player.does("keyup Insert key a keydown Shift_L key Insert keyup Shift_L");
        player.awaitOverlay(false);

        assertThat(witness.presses()).contains("down:a", "up:a").noneMatch(word -> word.contains("insert"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x11", "sdl", "sdl-peep"})
    void theGameGetsEveryReleaseAndNoneOfTheTyping(String system, Rig rig) {
        rig.add(Form.MOD);
        Witness witness = Witness.play(rig, system);
        Player player = witness.player();

        player.does("keydown w");
        player.opensOverlay();
        assertThat(witness.game().ask("held")).isEqualToIgnoringCase("w");
        Player.Widget field = player.finds("Field");
        player.does("keyup w");
        assertThat(witness.presses()).startsWith("down:w").endsWith("up:w");
        player.does("mousemove " + (field.x() + 9) + " " + (field.y() + 9) + " click 1 type Hello");
        player.does("key BackSpace key Home key Delete keydown Left");
        player.sees("[ell]");

        assertThat(witness.game().ask("held")).isEmpty();
        player.does("keyup Left");
        assertThat(witness.events())
                .contains("release:1", "up:h", "up:left")
                .allMatch(word -> word.matches("(up|release):.*|shift"));

        player.clicksAt(30, 30);
        witness.game().awaitFrames(10);
        player.does("key q click 4");
        assertThat(witness.events()).containsSubsequence("motion", "press:1", "release:1", "down:q", "press:4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x11", "sdl"})
    void accentsAndTheSystemsClipboardWork(String system, Rig rig) {
        rig.add(Form.MOD);
        rig.ownScreen(1280, 720);
        rig.start(List.of("setxkbmap", "de")).finish().orFail();
        Witness witness = Witness.play(rig, system);
        Player player = witness.player();
        Supplier<String> clipboard = () -> rig.start(List.of("xclip", "-o", "-selection", "clipboard"))
                .finish()
                .out();
        player.opensOverlay();

        player.clicks("Field");
        player.does("key odiaeresis key dead_acute key e key z");
        player.sees("[öéz]");
        player.does("key ctrl+a key ctrl+c");
        Await.value("the clipboard", clipboard, "öéz"::equals);

        Path offered = Io.write(rig.folder().resolve("offered"), "Grüße 😀");
        rig.start(List.of("xclip", "-quiet", "-selection", "clipboard", offered.toString()));
        Await.value("xclip", clipboard, "Grüße 😀"::equals);
        player.does("key ctrl+v key x");
        player.sees("[Grüße 😀x]");
        player.clicks("Paste");
        player.sees("[Grüße 😀]");
        player.clicks("Copy");
        Await.value("the clipboard", clipboard, "copied é Grüße 😀"::equals);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x11", "sdl"})
    void aGrabbedMouseIsLentAndGivenBackAsTheGameLastWantedIt(String system, Rig rig) {
        Witness witness = Witness.play(rig, system);
        Game game = witness.game();
        Player player = witness.player();
        game.ask("grab on");
        StandIn.awaitAnswer(game, "grabbed", "yes");

        player.opensOverlay();
        StandIn.awaitAnswer(game, "grabbed", "no");
        witness.events();
        player.clicksAt(40, 60);
        assertThat(witness.events()).containsExactly("release:1");
        Await.value(
                "its own cursor", () -> player.screenshot().part(40, 60, 16, 20).count(0xffffff), white -> white > 20);
        game.ask("grab off");
        game.ask("grab on");
        assertThat(game.ask("grabbed")).isEqualTo("no");
        player.clicks("Close");
        StandIn.awaitAnswer(game, "grabbed", "yes");

        player.opensOverlay();
        game.ask("grab off");
        player.closesOverlay();
        game.awaitFrames(5);
        assertThat(game.ask("grabbed")).isEqualTo("no");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x11", "sdl"})
    void aPickTakesOneClickAndItsReleaseForTheModThatArmedIt(String system, Rig rig) {
        for (String name : List.of("a", "b")) {
            rig.add(ModSource.of("picker" + name)
                    .onStart("input.hotkey(KeyBinding.parse(\"" + name
                            + "\"), () -> { input.pick(pick -> log.info(\"\" + pick)); log.info(\"armed\"); });"));
        }
        Witness witness = Witness.play(rig, system);
        Player player = witness.player();
        player.does("key a");
        rig.awaitLog("pickera: armed");
        player.opensOverlay();
        witness.events();

        player.clicks("Status");
        player.does("mousemove 50 70 click 2 click 3 click 1");

        assertThat(witness.presses()).containsExactly("release:1", "press:2", "release:2", "press:1", "release:1");
        rig.awaitLog("pickera: Pick[button=RIGHT, x=50.0, y=70.0, width=1200, height=680]");
        assertThat(rig.said("pickerb")).isEmpty();

        player.closesOverlay();
        player.does("key b");
        rig.awaitLog("pickerb: armed");
        witness.game().ctl("disable", "pickerb");
        witness.events();
        player.does("click 1");
        assertThat(witness.presses()).containsExactly("press:1", "release:1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x11", "sdl"})
    void modsBindHotkeysAndPollWithNoOverlay(String system, Rig rig) {
        rig.add(ModSource.of("keys").onStart("""
                        input.hotkey(KeyBinding.parse("F5"), () -> log.info("plain"));
                        input.hotkey(KeyBinding.parse("Ctrl+F5"), () -> log.info("ctrl"));
                        """).onFrame("""
                        if (input.wasPressed(Key.NUMPAD_4)) log.info("tapped");
                        if (input.wasPressed(MouseButton.RIGHT)) {
                            log.info(input.mouseX() + " " + input.mouseY() + " " + input.isDown(Key.LEFT_SHIFT) + " " + input.isDown(Key.D));
                        }
                        """));
        rig.add(ModSource.of("bad")
                .onStart("input.hotkey(KeyBinding.parse(\"F5\"), () -> { throw new Error(\"no\"); });"));
        Witness witness = Witness.play(rig, system);
        witness.game().ctl("disable", "dev.hotgraft.overlay");

        witness.player().does("key F5 key ctrl+F5 key shift+F5 key d key KP_Left");
        rig.awaitLog("tapped");
        witness.player().does("keydown Shift_L mousemove 77 88 click 3");
        rig.awaitLog("keys: 77");

        assertThat(rig.said("keys")).containsExactly("plain", "ctrl", "plain", "tapped", "77.0 88.0 true false");
        assertThat(witness.presses()).contains("down:f5");
        assertThat(witness.game().awaitMod("bad", "threw").reason()).contains("in a hotkey");
    }

    @Test
    void aGamepadOpensDrivesAndClosesIt(Rig rig) {
        Witness witness = Witness.play(rig, "sdl");
        Game game = witness.game();
        Player player = witness.player();
        Consumer<String> pad = changes -> Stream.of(changes.split(", "))
                .forEach(change -> assertThat(game.ask("pad " + change)).isEqualTo("ok"));
        pad.accept("x 1");
        StandIn.awaitAnswer(game, "held", "pad:x");

        pad.accept("leftstick 1, rightstick 1, leftstick 0, rightstick 0");
        player.awaitOverlay(true);
        assertThat(game.ask("held")).isEmpty();
        assertThat(witness.presses()).containsExactly("pad:x", "pad:leftstick");
        pad.accept("x 0, leftshoulder 1, leftshoulder 0");
        Player.Widget box = player.finds("Say when mods load, update or fail");

        // From the box's row at the left edge, the stick brings the pointer onto it.
        player.pointsAt(5, box.y() + box.height() / 2);
        Picture before = player.screenshot().part(box.x(), box.y(), box.height(), 4);
        pad.accept("leftx 9000");
        Await.value(
                "the pointer on the box",
                () -> player.screenshot().part(box.x(), box.y(), box.height(), 4),
                now -> !now.equals(before));
        pad.accept("leftx 0, a 1, a 0");
        Await.value(
                "the click",
                () -> Io.read(rig.home().resolve("settings/dev.hotgraft.overlay.toml")),
                text -> text.contains("toasts = true"));

        pad.accept("b 1");
        player.awaitOverlay(false);
        pad.accept("b 0, y 1");
        assertThat(witness.presses()).containsExactly("pad:y");
    }

    @Test
    void theHintNamesTheKeyOnceAndTheKeyCanBeRebound(Rig rig) {
        Witness first = Witness.playAsIs(rig, "sdl");
        Player player = first.player();
        player.sees("Press Insert to see your mods");
        player.opensOverlay();
        player.clicks("Options");
        player.clicks("Key that opens it");
        first.game().awaitFrames(5);
        player.does("key grave");
        first.game().awaitFrames(5);
        first.events();
        player.does("key grave");
        player.awaitOverlay(false);
        player.does("key Insert");
        assertThat(first.events()).containsExactly("down:insert", "up:insert");
        first.game().process().finish().orFail();

        Witness second = Witness.playAsIs(rig, "sdl");
        assertThat(second.player().reads()).isBlank();
        second.player().does("key grave");
        second.player().awaitOverlay(true);
        assertThat(second.game()
                        .tryCtl("set", "dev.hotgraft.overlay", "toggleKey", "None")
                        .err())
                .contains("needs a key");
    }
}
