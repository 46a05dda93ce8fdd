package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract of the service that diverts functions. Every provider passes it. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class DetoursTest {

    String provider() {
        return "Hotgraft";
    }

    /** Only this one must hook a function that is shorter than the jump, and keep no page writable. */
    private boolean isOwn() {
        return provider().equals("Hotgraft");
    }

    @Test
    void awkwardFirstInstructionsWorkOrAreRefusedWithNoByteChanged(Rig rig) {
        Game game = Arena.play(rig);
        String loop = game.ask("bytes count_to").substring(0, 12);
        String cramped = game.ask("bytes cramped_ret").substring(0, 12);
        rig.add(Arena.mod("awkward", """
                for (String name : List.of("opens_with_load", "opens_with_compare", "opens_with_call")) {
                    hooks.around(one(name), next -> value -> next.call(value) + 1000);
                }
                attempt(() -> hooks.count(one("count_to")));
                attempt(() -> hooks.count(one("cramped_ret")));
                attempt(() -> hooks.count(symbols.functionAt(symbols.address("limit"), One.class)));
                attempt(() -> hooks.count(symbols.functionAt(symbols.address("fail") + 1, One.class)));
                attempt(() -> hooks.around(one("padded_ret"), next -> value -> { next.call(value); return 3; }));
                """));
        game.ctl("reload");

        assertThat(Stream.of("opens_with_load", "opens_with_compare", "opens_with_call", "padded_ret", "neighbour")
                        .map(name -> game.ask("call " + name + " 2")))
                .containsExactly("1013", "1001", "1007", isOwn() ? "3" : "0", "42");
        assertThat(rig.said("awkward").get(0))
                .matches(".*count_to cannot be hooked: it branches back .*\\(jl .* at 0x\\w+\\)");
        assertThat(rig.said("awkward").get(1)).contains("too short", "mov eax, 0x2a");
        assertThat(rig.said("awkward").get(3)).contains("is inside a function");
        assertThat(rig.said("awkward").get(2)).contains("there is no code");
        assertThat(List.of(
                        game.ask("bytes count_to").substring(0, 12),
                        game.ask("bytes cramped_ret").substring(0, 12)))
                .containsExactly(loop, cramped);
    }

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
            assertThat(game.ask("permissions sum")).startsWith(isOwn() ? "r-xp r-xp" : "r-xp");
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
    void manyCyclesUnderFourBusyThreadsGiveOnlyTheTwoResults(String function, String results, Rig rig) {
        rig.add(Arena.mod("cycler", """
                var paused = new java.util.concurrent.atomic.AtomicBoolean();
                var release = new java.util.concurrent.Semaphore(0);
                onCue(1, () -> new Thread(() -> {
                    for (int i = 0; i < (WINDOWS ? 100 : 1000); i++) { // Wine takes long to stop a thread.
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
    void aDetourComesBackWithItsLibraryAndAfterARestartOfTheEngine(Rig rig) {
        rig.add(
                Arena.mod(
                        "patient",
                        "hooks.around(symbols.whenLoaded(PLUGIN).function(\"plugin_scale\", One.class), next -> value -> next.call(value) + 1);"));
        Game game = Arena.play(rig);

        for (int round = 0; round < 3; round++) {
            game.ask("load");
            assertThat(game.ask("call plugin_scale 2")).isEqualTo("21");
            game.ask("unload");
        }
        game.ask("load");
        game.ctl("reload", "dev.hotgraft.hooks");
        assertThat(game.ask("call plugin_scale 2")).isEqualTo("21");
        game.ctl("disable", "patient");
        assertThat(game.ask("call plugin_scale 2")).isEqualTo("20");
        assertThat(game.status("detours").getAsString()).isEqualTo(provider());
    }
}
