package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@GameTest
class BudgetsTest {
    @Test
    void aModThatKeepsOverrunningIsNamedOnceAndSuspendedOnlyOnRequest(Rig rig) {
        Path settings = Io.write(rig.home().resolve("settings/dev.hotgraft.budgets.toml"), "milliseconds = 10\n");
        String nap =
                "static void nap(int millis) { try { Thread.sleep(millis); } catch (InterruptedException e) {} } int frames;";
        rig.add(ModSource.of("a").with(nap).onFrame("nap(12);"));
        rig.add(ModSource.of("once").with(nap).onFrame("if (frames++ == 3) nap(800);"));
        rig.add(ModSource.of("pacer").with(nap).onFrame("gameThread.waitOnPurpose(() -> nap(12));"));
        Game game = StandIn.play(rig);

        assertThat(game.awaitMod("a", "slow").reason())
                .matches(
                        "A is slowing the game: it keeps taking about \\d+\\.\\d ms during a frame, where 10\\.0 are allowed\\..*");
        game.awaitFrames(40);
        assertThat(rig.log()).containsOnlyOnce("is slowing the game");

        Io.write(settings, "milliseconds = 10\nsuspend = true\n");
        Game.ModRow suspended = game.awaitMod("a", "suspended");
        assertThat(suspended.state()).isEqualTo("faulted");
        assertThat(suspended.reason()).startsWith("A is not running: it was suspended, since it keeps taking about");

        Io.write(settings, "milliseconds = 500\n");
        game.ctl("enable", "a");
        game.awaitFrames(5);
        assertThat(game.mods()).extracting(Game.ModRow::code).containsOnly("running");
    }
}
