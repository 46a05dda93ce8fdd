package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a game with Microsoft's C++ ABI. */
@Tag("windows")
@ExtendWith(GameExtension.class)
class MicrosoftExceptionsTest {
    private static final List<String> REQUESTS =
            List.of("risky 0", "risky 1", "risky 2", "risky 7", "try 0 0", "try 0 1", "try 1 0", "try 1 1", "trace");

    private static final ModSource WRAPPER =
            Stage.mod("wrapper").with("int entered, left;").onStart("""
        for (String name : List.of("risky", "reaches_start")) {
            hooks.around(symbols.function(name, One.class), next -> value -> { entered++; try { return next.call(value); } finally { left++; } });
        }
        for (String name : List.of("peek", "peek_at_once")) {
            hooks.around(symbols.function(name, Peek.class), next -> address -> { entered++; try { return next.call(address); } finally { left++; } });
        }
        """).onStop("log.info(entered + \" \" + left);");

    @Test
    void theGamesCatchAndTryAndStackTraceAreTheSameThroughAHook(Rig rig) {
        Child alone = rig.startAlone(Stage.GAME, "--blind");
        List<String> expected = REQUESTS.stream().map(alone::ask).toList();
        assertThat(expected)
                .contains("caught code 7, destructors 2, left 0", "handled, filters 1", "returned 78, filters 1", "1");
        rig.add(WRAPPER);
        rig.add(
                Stage.mod("counter")
                        .onStart(
                                "hooks.count(symbols.function(\"peek_at_once\", Peek.class)); hooks.count(symbols.function(\"risky\", One.class));"));
        Game game = Stage.playWithoutDrawing(rig);

        assertThat(REQUESTS.stream().map(game::ask)).isEqualTo(expected);
        game.ctl("disable", "wrapper");
        assertThat(rig.said("wrapper")).containsExactly("10 10");
        // A count's stub and the trampoline are all that is between them now.
        assertThat(REQUESTS.stream().map(game::ask)).isEqualTo(expected);
    }

    @Test
    void inAModsOwnCallTheyBecomeJavaExceptions(Rig rig) {
        rig.add(WRAPPER);
        rig.add(Stage.mod("caller").onStart("""
        hooks.once().before(symbols.function("add", Two.class), call -> {
            for (int code : new int[] {1, 2, 7, -3}) attempt(() -> symbols.function("risky", One.class).invoker().call(code));
            attempt(() -> symbols.function("peek", Peek.class).invoker().call(16));
        });
        """));
        Game game = Stage.playWithoutDrawing(rig, "--fatal-handler");
        game.ask("reporter");

        game.ask("add-often 1");

        assertThat(rig.said("caller"))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("GameException").endsWith("in risky: plain text"),
                        line -> assertThat(line).endsWith("SaveError in risky: code 20"),
                        line -> assertThat(line).endsWith("SaveError in risky: code 7"),
                        line -> assertThat(line).isEqualTo("-3"),
                        line -> assertThat(line)
                                .contains("crashed in peek: an access to the bad address 0x10 at stage.exe+0x"));
        assertThat(game.ask("risky 0")).endsWith("left 0");
    }

    /** The vectored handler ends the game with 42 at any fault, and the reporter with 43 at one in {@code peek}. */
    @ParameterizedTest
    @CsvSource({"--fatal-handler, ready, 42", "--none, fatal-handler, 42", "--none, reporter, 43"})
    void theGamesHandlersSeeOnlyItsOwnCrash(String option, String command, int status, Rig rig) {
        rig.add(Stage.mod("faulty").with("Object nothing; int calls, caught;").onStart("""
        // Compiled code finds the null by a fault, and so does a view.
        hooks.around(symbols.function("add", Two.class), next -> (a, b) -> {
            nothing = ++calls % 50_000 == 0 ? null : this;
            try { nothing.hashCode(); } catch (NullPointerException e) { caught++; System.gc(); }
            try { if (nothing == null) memory.view(8, Word.class).get(); } catch (BadAddressException e) { caught++; }
            return caught == 12 ? 1 : 0;
        });
        """));
        Game game = Stage.playWithoutDrawing(rig, option);
        game.ask(command);

        assertThat(game.ask("add-often 300000")).isEqualTo("1");

        game.process().tell("crash");
        assertThat(game.process().finish().status()).isEqualTo(status);
    }
}
