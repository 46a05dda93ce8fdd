package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Rig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;

/** Tests that take turns in one run of each working variant, and leave it as they found it. */
abstract class OneGame {
    static Runner runner;

    @BeforeParameterizedClassInvocation
    static void start(String chosen, Rig rig) {
        runner = Runner.start(rig, chosen);
        runner.frames(1);
    }

    @AfterEach
    void stopModsAndCheck() {
        runner.game().mods().stream()
                .filter(mod -> !mod.state().equals("disabled"))
                .forEach(mod -> runner.stop(mod.id()));
        runner.ask("restart");
        runner.assertSound();
    }

    @AfterParameterizedClassInvocation
    static void close() {
        runner.assertClosesCleanly();
        assertThat(runner.rig().folder().resolve("Spiel ü/hotgraft-assets")).doesNotExist();
    }
}
