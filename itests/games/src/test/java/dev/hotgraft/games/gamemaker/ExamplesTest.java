package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("gamemaker")
@ExtendWith(GameExtension.class)
class ExamplesTest {
    @Test
    void aPlayerInspectsSpiesAndChangesTheSpeed(Rig rig) {
        Stream.of("instance-inspector", "script-spy", "speed-control")
                .forEach(name -> rig.add(rig.windowsSide().resolve("hotgraft/examples/gamemaker/" + name + ".jar")));
        Runner runner = Runner.start(rig, "b");
        runner.frames(1);
        Player player = new Player(rig, runner.game());
        player.clicksAt(30, 30);

        player.does("key ctrl+equal");
        Await.value("twice the speed", () -> runner.ask("speed"), "60"::equals);
        assertThat(runner.ask("drawn")).startsWith("text(8,8,Speed x2)");
        runner.gml("builtin", "game_set_speed", "20", "0");
        Await.value("twice the game's new speed", () -> runner.ask("speed"), "40"::equals);
        runner.stop("gamemaker.speed");
        assertThat(runner.ask("speed")).isEqualTo("20");

        runner.gml("set", "obj_player", "x", "2");
        player.opensOverlay();
        player.clicks("Instance Inspector");
        player.clicks("Pick an instance");
        player.sees("Click something in the game");
        player.clicksAt(10, 110);
        player.sees("obj_player " + Runner.PLAYER);
        player.clicks("Search its variables");
        player.types("steps");
        player.seesNo("items");
        player.clicks("Freeze");
        player.sees("Thaw all 1");
        int frozen = Integer.parseInt(runner.ask("player steps"));
        runner.frames(3);
        assertThat(runner.ask("player steps")).isEqualTo("" + frozen);
        Player.Widget freeze = player.finds("Freeze");
        player.clicksAt(freeze.x() - 60, freeze.y() + freeze.height() / 2);
        player.does("key ctrl+a");
        player.types("-5");
        player.does("key Return");
        Await.value("the edit", () -> runner.ask("player steps"), "-5"::equals);

        player.clicks("Script Spy");
        player.clicks("Search "
                + runner.game()
                        .shell("gml", "names", "scripts")
                        .getAsJsonArray()
                        .size() + " scripts");
        player.types("scr_damage");
        player.seesNo("scr_add");
        player.clicks("scr_damage");
        player.sees("scr_damage(10) = 20, as instance " + Runner.PLAYER);
        runner.assertSound();
        runner.assertClosesCleanly();
    }
}
