package dev.hotgraft.games.gamemaker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import org.junit.jupiter.api.Test;

abstract class SceneCases {
    final Runner runner = OneGame.runner;

    private void awaitDrawn(String calls) {
        Await.value(calls + " to be drawn", () -> runner.ask("drawn"), calls::equals);
    }

    @Test
    void modsDrawOnceAFrameInWhicheverRoomAndTheStateComesBack() {
        runner.run(Runner.mod("painter").withAsset("hat.png", Runner.png(24, 8)).onStart("""
                GmlValue hat = assets.addSprite("assets/hat.png", 3, 1, 2);
                guiLayer.draw(gui -> {
                    gui.color(0xff123456);
                    builtins.call("draw_set_halign", 2);
                    builtins.call("gpu_set_blendmode", 3);
                    gui.text(gui.width(), gui.height(), "%s");
                    builtins.call("surface_set_target", 0);
                    builtins.call("shader_set", 2);
                });
                guiLayer.draw(gui -> gui.sprite(hat, 1, 5, 6));
                gmlValues.globals().set("hat", hat);
                """));
        String both = Await.value("both painters", () -> runner.ask("drawn"), drawn -> drawn.contains(";"));
        assertThat(both)
                .matches(
                        "text\\(960,600,%s\\) color=563412 alpha=1; sprite\\(\\w+,1,5,6\\) size=8x8 color=ffffff alpha=1");
        runner.ask("room rm_second");
        Await.value("another carrier", () -> runner.status("gmlDrawing"), state -> state.endsWith("obj_menu"));
        awaitDrawn(both);
        runner.ask("room rm_title");
        Await.value("a pause", () -> runner.status("gmlDrawing"), state -> state.startsWith("paused"));
        runner.ask("room rm_first");
        awaitDrawn(both);

        String hat = runner.gml("get", "global", "hat");
        runner.game().shell("reload", "painter");
        assertThat(runner.gml("get", "global", "hat")).isEqualTo(hat);
        awaitDrawn(both);
        runner.stop("painter");
        assertThat(runner.gml("builtin", "sprite_get_width", hat)).isEqualTo("1");
        assertThat(runner.ask("drawn")).isEqualTo("none");
    }

    @Test
    void spritesAndSoundsAreReplacedAndGivenBack() {
        assertThat(runner.run(Runner.mod("skin")
                        .withAsset("wide.png", Runner.png(40, 10))
                        .withAsset("more/tall.png", Runner.png(5, 50))
                        .withAsset("ouch.ogg", "OggS ouch".getBytes(UTF_8))
                        .onStart("""
                        builtins.call("sprite_set_speed", assets.find("spr_player"), 7, 0);
                        builtins.call("audio_play_sound", assets.find("snd_hit"), 1, true);
                        Registration wide = assets.replaceSprite("spr_player", "assets/wide.png", 2);
                        Registration tall = assets.replaceSprite("spr_player", "assets/more/tall.png", 1);
                        gmlHooks.before(scripts.script("scr_add"), call -> tall.close());
                        assets.replaceSound("snd_hit", "assets/ouch.ogg");
                        GmlValue hit = assets.find("snd_hit"), player = assets.find("spr_player");
                        see(builtins.call("audio_is_playing", hit), builtins.call("audio_stop_sound", hit), builtins.call("audio_is_playing", hit),
                            builtins.call("sprite_get_bbox_bottom", player), builtins.call("sprite_get_speed", player));
                        builtins.call("audio_play_sound", assets.addSound("assets/ouch.ogg"), 1, false);
                        builtins.call("audio_play_sound", assets.find("snd_music"), 1, false);
                        attempt(() -> assets.addSprite("assets/ouch.ogg"));
                        attempt(() -> assets.replaceSprite("snd_hit", "assets/wide.png", 1));
                        attempt(() -> assets.addSound("ouch.ogg"));
                        """)))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("true undefined false 15 7"),
                        line -> assertThat(line).endsWith("assets/ouch.ogg is not a PNG file. Convert it to one"),
                        line -> assertThat(line).contains("it needs the sprite snd_hit"),
                        line -> assertThat(line).contains("The mod's jar has no file ouch.ogg"));
        assertThat(runner.ask("sprite spr_player")).isEqualTo("5 50 1 4 5");
        runner.ask("script scr_outer 1");
        assertThat(runner.ask("sprite spr_player")).isEqualTo("20 10 2 4 5");
        runner.ask("script scr_play_hit");
        assertThat(runner.ask("played")).matches("snd_hit (\\S+\\.ogg) snd_music \\1");
        runner.stop("skin");
        runner.ask("script scr_play_hit");
        assertThat(runner.ask("played")).isEqualTo("snd_hit");
        assertThat(runner.ask("sprite spr_player")).isEqualTo("16 16 1 4 5");
    }
}
