package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("gamemaker")
@ExtendWith(GameExtension.class)
class InteropTest {
    @Test
    void theLibraryOfAHugeGameCompilesCatchesMistakesAndFollowsTheGame(Rig rig) {
        Path library = rig.home().resolve("interop");
        Io.write(rig.home().resolve("settings/dev.hotgraft.gamemaker.toml"), "interop = true\n");
        Runner runner = Runner.start(rig, "big");
        Await.value("the library", () -> Files.exists(library.resolve("gml/stamps.txt")), there -> there);
        assertThat(runner.status("gmlFunctions")).startsWith("proved: 48206 functions");
        assertThat(runner.gml("interop")).contains("\"typesWritten\":0");
        runner.gml("set", "obj_player", "class", "1");
        runner.gml("set", "obj_player", "\\u0022 */ \"\nż", "2");
        assertThat(runner.gml("interop")).contains("\"typesWritten\":1");

        assertThat(runner.run(Runner.mod("typed").onStart("""
                        Instance player = instances.object(gml.GmlObjects.obj_player).first().get();
                        scripts.event(gml.GmlEvents.obj_player_Other_10).run(player);
                        see(scripts.call(gml.GmlScripts.scr_add, player.get(gml.GmlVariables.obj_player.pokes), player.get(gml.GmlVariables.obj_player.x)),
                            player.get(gml.GmlVariables.obj_player.class$), player.get(gml.GmlVariables.obj_player._u0022_______$),
                            gmlValues.globals().get(gml.GmlGlobals.title), new gml.GmlBuiltins(builtins).clamp(9, 1, 5), gml.GmlSprites.spr_enemy, builtins.has("abs"));
                        """), library.toString()))
                .containsExactly("101 1 2 Stand-in 5 spr_enemy true");
        runner.assertClosesCleanly();

        Runner smaller = Runner.start(rig, "b", "--title");
        smaller.gml("interop");
        assertThat(library.resolve("gml/GmlScripts1.java")).doesNotExist();
        Path source = rig.folder().resolve("wrong");
        ModSource.of("wrong")
                .onStart(
                        "new gml.GmlBuiltins(null).clamp(1); String a = gml.GmlScripts.scr_ad, b = gml.GmlVariables.obj_player.hp;")
                .writeTo(source);
        assertThat(rig.hotgraft("build", source.toString(), library.toString(), "-o", "wrong.jar")
                        .err())
                .contains("method clamp in class GmlBuiltins cannot be applied", "variable scr_ad", "2 errors");
    }
}
