package dev.hotgraft.games;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;

/** The stand-in game of {@code src/test/native}, and mods for it. */
final class StandIn {

    static final Path FOLDER = Path.of(System.getProperty("hotgraft.root"), "itests/games/target/native");
    static final String GAME = FOLDER.resolve("standin").toString();

    static final String SIGNATURES = """
            public interface Add { int call(int left, int right); }
            public interface Unary { int call(int value); }
            public interface Action { void call(); }
            """;

    private StandIn() {}

    static Path of(Rig rig) {
        return Programs.of(rig, "standin");
    }

    static Game play(Rig rig) {
        return awaitLoop(rig.run("--", of(rig).toString()));
    }

    static Game playWithoutDrawing(Rig rig) {
        return awaitLoop(rig.run("--", of(rig).toString(), "none"));
    }

    private static Game awaitLoop(Game game) {
        game.ask("frames");
        return game;
    }

    static ModSource mod(String id) {
        return ModSource.of(id).with(SIGNATURES);
    }

    /** A mod whose handler for {@code add} has this body, with {@code next}, {@code a} and {@code b} in scope. */
    static ModSource hookingAdd(String id, String body) {
        return mod(id).onStart("hooks.around(symbols.function(\"add\", Add.class), next -> (a, b) -> " + body + ");");
    }

    static ModSource adding(String id, int extra) {
        return hookingAdd(id, "next.call(a, b) + " + extra);
    }

    static ModSource hookingUnary(String id, String function, String body) {
        return mod(id).onStart("hooks.around(symbols.function(\"" + function + "\", Unary.class), next -> value -> "
                + body + ");");
    }

    static void awaitAnswer(Game game, String question, String answer) {
        Await.value(question + " to give " + answer, () -> game.ask(question), answer::equals);
    }
}
