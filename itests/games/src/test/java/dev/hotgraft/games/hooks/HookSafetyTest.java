package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hooks that come and go while the game runs. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class HookSafetyTest {

    @Test
    void threeModsLeaveAFunctionInAnyOrderAndItsBytesEndAsTheyBegan(Rig rig) {
        Game game = Arena.play(rig);
        String code = game.ask("bytes sum");
        Map<Character, Integer> extras = Map.of('a', 10, 'b', 100, 'c', 1000);
        extras.forEach((id, extra) ->
                rig.add(Arena.mod("" + id, """
                onCue(0, () -> hook = hooks.around(two("sum"), next -> (a, b) -> next.call(a, b) + %d));
                onCue(%d, () -> hook.close());
                """.formatted(extra, extra)).with("Registration hook;")));
        game.ctl("reload");

        for (String order : List.of("abc", "acb", "bac", "bca", "cab", "cba")) {
            game.ask("call cue 0");
            assertThat(game.ask("permissions sum")).isEqualTo("r-xp r-xp");
            int expected = 1112;
            for (char id : order.toCharArray()) {
                assertThat(game.ask("call sum 1 1")).isEqualTo(expected + " in 1");
                game.ask("call cue " + extras.get(id));
                expected -= extras.get(id);
            }
            assertThat(game.ask("bytes sum")).isEqualTo(code);
        }
    }

    /** Threads sit inside {@code dawdling}'s first bytes, or inside the allocator, for most of the time. */
    @ParameterizedTest
    @CsvSource({"dawdling, saw 2 12", "allocate, saw 1 11"})
    void aThousandCyclesUnderFourBusyThreadsGiveOnlyTheTwoResults(String function, String results, Rig rig) {
        rig.add(Arena.mod("cycler", """
                var paused = new java.util.concurrent.atomic.AtomicBoolean();
                var release = new java.util.concurrent.Semaphore(0);
                onCue(1, () -> new Thread(() -> {
                    for (int i = 0; i < 1000; i++) {
                        hooks.around(two("%s"), next -> (a, b) -> {
                            if (!paused.getAndSet(true)) pause(release);
                            return next.call(a, b) + 10;
                        }).close();
                    }
                    Registration last = hooks.before(two("%1$s"), call -> { if (!paused.getAndSet(true)) call.result().set(%s); });
                    while (!paused.get()) Thread.onSpinWait();
                    last.close();
                    release.release();
                    log.info("done");
                }).start());
                """.formatted(function, results.split(" ")[2]))
                .with("""
                // Not for so long that the watchdog would step in.
                void pause(java.util.concurrent.Semaphore release) {
                    try { release.tryAcquire(5, java.util.concurrent.TimeUnit.SECONDS); } catch (InterruptedException e) {}
                }
                """));
        Game game = Arena.play(rig);
        String code = game.ask("bytes " + function);
        game.ask("workers " + function + " 4");
        game.ask("call cue 1");

        rig.awaitLog("cycler: done");

        assertThat(game.ask("join")).isEqualTo(results);
        assertThat(game.ask("bytes " + function)).isEqualTo(code);
        Arena.assertAllRun(game);
    }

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
                hooks.count(symbols.whenLoaded("libplugin.so").function("plugin_scale", One.class));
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
