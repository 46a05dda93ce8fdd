package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a JVM does to the process that hosts it, unless it is stopped. */
@GameTest
class HostProcessTest {

    private static final int SIGNALLED = 128;

    @Test
    void theGamesCrashHandlerSeesOnlyRealFaults(Rig rig) {
        // The null is rare at first, so that the compiled code leaves finding it to the processor.
        rig.add(StandIn.hookingAdd(
                        "nulls",
                        "{ try { return texts[++calls > 200_000 && calls % 100 == 0 ? 1 : 0].length(); } catch (NullPointerException e) { return 0; } }")
                .with("String[] texts = {\"x\", null}; int calls;"));
        Game game = StandIn.playWithoutDrawing(rig);
        assertThat(game.ask("crash-handler")).isEqualTo("was default");

        assertThat(game.ask("add-often 200000")).isEqualTo("200000");
        assertThat(game.ask("block-signals")).isEqualTo("0");
        assertThat(game.ask("add-often 1000000")).isEqualTo("990000");

        game.process().tell("crash 0");
        assertThat(game.process().finish().status()).isEqualTo(42);
    }

    @ParameterizedTest
    @CsvSource({"crash 0, 11", "raise 11, 11", "raise 13, 13", "raise 12, 12", "raise 15, 15", "raise 3, 3"})
    void aSignalEndsTheGameAsItWouldAlone(String command, int signal, Rig rig) {
        rig.add(StandIn.adding("plus", 10));
        Game game = rig.runUnder(List.of("prlimit", "--core=0", "env", "--default-signal"), "--", StandIn.GAME, "none");
        game.ask("add 1 1");

        game.process().tell(command);

        Outcome outcome = game.process().finish();
        assertThat(outcome.status()).isEqualTo(SIGNALLED + signal);
        assertThat(outcome.out()).isEqualTo("12 in 1\n");
    }

    @Test
    void aModsChildProcessLeavesTheGamesHandlerForChildrenAlone(Rig rig) {
        rig.add(
                StandIn.hookingAdd(
                        "spawner",
                        "{ try { return new ProcessBuilder(\"false\").start().waitFor(); } catch (Exception e) { return -1; } }"));
        Game game = StandIn.playWithoutDrawing(rig);
        assertThat(game.ask("child-handler")).isEqualTo("was default");

        assertThat(game.ask("add 0 0")).isEqualTo("1 in 0");

        assertThat(game.ask("child-handler")).isEqualTo("was taken");
    }

    @Test
    void aDeepRecursionOfTheGameFitsItsStackWhenHooked(Rig rig) {
        rig.add(StandIn.hookingUnary("follower", "descend", "next.call(value)"));

        assertThat(StandIn.playWithoutDrawing(rig).ask("descend 100000")).isEqualTo("100000");
    }

    @Test
    void aModsBrokenPipeIsOnlyAnException(Rig rig) {
        rig.add(ModSource.of("piper").onStart("""
                var pipe = java.nio.channels.Pipe.open();
                pipe.source().close();
                try { pipe.sink().write(java.nio.ByteBuffer.allocate(1)); } catch (java.io.IOException e) { log.info(e.getMessage()); }
                """));

        rig.runUnder(List.of("env", "--default-signal"), "--", StandIn.GAME, "none")
                .ask("frames");

        assertThat(rig.said("piper")).containsExactly("Broken pipe");
    }

    @ParameterizedTest
    @CsvSource({"8388608, 6", "67108864, 48", "unlimited, 48"})
    void theMainThreadKeepsItsWholeStack(String limit, int megabytes, Rig rig) {
        rig.add(StandIn.adding("plus", 10));
        Game game = rig.runUnder(List.of("prlimit", "--stack=" + limit + ":"), "--", StandIn.GAME, "none");
        game.ask("add 1 1");

        assertThat(game.ask("deep " + megabytes)).isEqualTo("12");
    }

    @Test
    void aSmallThreadGetsItsHooksAndOneOnItsOwnTinyStackGetsTheOriginal(Rig rig) {
        rig.add(StandIn.adding("plus", 10));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.ask("small-thread 64")).isEqualTo("12");
        assertThat(game.ask("small-thread 96")).isEqualTo("12");
        assertThat(game.ask("own-stack 64")).isEqualTo("2");
        assertThat(game.status("callsSkippedForStack").getAsInt()).isEqualTo(1);
    }

    @Test
    void localeFileLimitAndSignalsAreAsWithoutHotgraft(Rig rig) {
        rig.add(StandIn.adding("plus", 10));
        GermanLocale.use(rig);
        List<String> fewFiles = List.of("prlimit", "--nofile=500:");
        Child alone = rig.start(Stream.concat(fewFiles.stream(), Stream.of(StandIn.GAME, "none"))
                .toList());

        Game game = rig.runUnder(fewFiles, "--", StandIn.GAME, "none");

        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        assertThat(game.ask("process")).isEqualTo(alone.ask("process")).contains("locale C, pi 3.14, files 500");
        assertThat(game.ask("adopt-locale"))
                .isEqualTo(alone.ask("adopt-locale"))
                .contains("pi 3,00");
    }

    @Test
    void aForkedChildGoesStraightToTheOriginal(Rig rig) {
        rig.add(StandIn.hookingAdd("garbage", "next.call(a, b) + (kept = new int[1000]).length / 100")
                .with("int[] kept;"));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.ask("fork 1")).isEqualTo("2");
        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        assertThat(game.ask("fork 200000")).isEqualTo("2");
        assertThat(game.mod("garbage").state()).isEqualTo("active");
    }

    @Test
    void endlessRecursionThroughAHookEndsAtTheOriginal(Rig rig) {
        rig.add(StandIn.mod("spiral").onStart("""
                GameFunction<Add> add = symbols.function("add", Add.class);
                hooks.around(add, next -> (a, b) -> add.invoker().call(a, b));
                """));

        assertThat(StandIn.playWithoutDrawing(rig).ask("add 1 2")).isEqualTo("3 in 1");
    }

    @Test
    void modsThatNeverReturnAreStoppedAndNamed(Rig rig) {
        rig.add(ModSource.of("dozer").onStart("Thread.sleep(1_000_000);"));
        rig.add(ModSource.of("spinner").onFrame("while (true) {}"));
        rig.add(StandIn.hookingAdd("whirler", "{ while (true) {} }"));
        rig.add(StandIn.adding("plus", 10));

        Game game = StandIn.play(rig);

        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        for (String id : List.of("dozer", "spinner", "whirler")) {
            assertThat(game.awaitMod(id, "threw").reason()).contains("did not return within 10 seconds");
        }
        game.awaitFrames(5);
    }
}
