package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Rig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Hooks that come and go while the game runs. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class HookSafetyTest {

    @Test
    void noKindOfHookKeepsItsModInMemory(Rig rig) {
        rig.add(Arena.mod("leaver", """
                Object first = System.getProperties().putIfAbsent("first", new java.lang.ref.WeakReference<>(getClass()));
                Thread.ofPlatform().daemon().start(() -> {
                    if (first instanceof java.lang.ref.WeakReference<?> old) {
                        while (!old.refersTo(null)) { System.gc(); java.util.concurrent.locks.LockSupport.parkNanos(100_000_000); }
                        log.info("collected");
                    }
                });
                hooks.around(symbols.imported("malloc", One.class), next -> size -> next.call(size));
                hooks.after(symbols.vtable("game::Barrel").method(2, Two.class), call -> {});
                hooks.timeout(java.time.Duration.ofHours(1), () -> {}).before(symbols.vtableOf(memory.pointerAt(symbols.address("actors"))).method(3, One.class), call -> {});
                hooks.at(symbols.address("less_branch"), cpu -> {});
                hooks.callback("back", One.class, value -> value);
                hooks.count(symbols.whenLoaded(PLUGIN).function("plugin_scale", One.class));
                hooks.patch(symbols.matching("B8 ^ 2A 00 00 00 C3 48 8B 05").address(), "2A", "2B");
                values.adopt(this, kept -> {}).keep();
                """));
        Game game = Arena.play(rig);

        game.ctl("reload", "leaver");

        rig.awaitLog("leaver: collected");
    }

    /** Once a hook is busy it may take a quicker way into Java, but not if that would lose a register. */
    @Test
    void aCallerKeepsTheRegistersThatItReliesOnHoweverBusyTheHookIs(Rig rig) {
        rig.add(Arena.mod("meddler", """
                hooks.around(symbols.function("plain_leaf", Wide.class), next -> (a, b, c, x, y) -> next.call(a, b, c + 1, x, y + Math.sqrt(c)));
                """)
                .with("public interface Wide { long call(long a, long b, long c, double x, double y); }"));
        Game game = Arena.play(rig);

        for (int round = 0; round < 5; round++) {
            assertThat(game.ask("repeat trusting 2")).isEqualTo("200000");
        }
    }
}
