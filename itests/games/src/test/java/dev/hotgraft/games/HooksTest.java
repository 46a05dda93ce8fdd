package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

@GameTest
class HooksTest {

    @Test
    void modsAreEnteredInTheOrderOfTheirIdsAndLeaveTheCodeAsItWas(Rig rig) {
        Game game = StandIn.play(rig);
        String code = game.ask("add-code");
        rig.add(StandIn.hookingAdd("second", "next.call(a * 10, b)"));
        rig.add(StandIn.hookingAdd("first", "next.call(a + 1, b) + next.call(0, 0)"));
        game.ctl("reload");

        assertThat(game.ask("add 1 3")).isEqualTo("23 in 2");
        game.ctl("reload", "first");
        assertThat(game.ask("add 1 3")).isEqualTo("23 in 2");
        game.ctl("disable", "first");
        assertThat(game.ask("add 1 3")).isEqualTo("13 in 1");
        game.ctl("disable", "second");
        assertThat(game.ask("add-code")).isEqualTo(code);
    }

    @Test
    void closingTheHandleRemovesTheHookEvenFromInside(Rig rig) {
        rig.add(
                StandIn.mod("once")
                        .with("Registration hook;")
                        .onStart(
                                "hook = hooks.around(symbols.function(\"add\", Add.class), next -> (a, b) -> { hook.close(); return next.call(a, b) + 10; });"));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        assertThat(game.ask("add 1 1")).isEqualTo("2 in 1");
    }

    @Test
    void everyKindOfArgumentPassesInRegistersAndOnTheStack(Rig rig) {
        double alone =
                Double.parseDouble(rig.startAlone(StandIn.of(rig), "none").ask("weigh"));
        rig.add(ModSource.of("scales").with("""
                public interface Weigh {
                    double call(boolean a, byte b, short c, int d, long e, @Pointer long f, int g, short h, float i, double j,
                            double k, double l, double m, double n, double o, double p, float q);
                }
                """).onStart("""
                GameFunction<Weigh> weigh = symbols.function("weigh", Weigh.class);
                log.info("" + weigh.invoker().call(true, (byte) -2, (short) -3, 4, 5, 6, 7, (short) -8, 9, 10, 11, 12, 13, 14, 15, 16, 17));
                hooks.around(weigh, next -> (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q) -> {
                    log.info("" + List.of(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q));
                    return next.call(!a, b, c, d, e, f, g, (short) (h + 1), i, j, k, l, m, n, o, p, q + 1) + 0.5;
                });
                """));

        assertThat(Double.parseDouble(StandIn.playWithoutDrawing(rig).ask("weigh")))
                .isEqualTo(alone - 1 + 8 + 17 + 0.5);
        assertThat(rig.said("scales"))
                .containsExactly(
                        "" + alone,
                        "[true, -2, -3, 4, 5, 6, 7, -8, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0]");
    }

    @Test
    void anUnsignedSmallArgumentPassesOnAsItCame(Rig rig) {
        rig.add(ModSource.of("narrow")
                .with("public interface Add { int call(byte left, short right); }")
                .onStart("hooks.around(symbols.function(\"add\", Add.class), next -> (a, b) -> next.call(a, b) + 1);"));

        assertThat(StandIn.playWithoutDrawing(rig).ask("add 200 40000")).isEqualTo("40201 in 1");
    }

    @Test
    void registersFloatingPointModeAndErrnoAreAsTheOriginalLeavesThem(Rig rig) {
        rig.add(
                StandIn.hookingUnary(
                                "meddler",
                                "change_mode",
                                "{ int mode = next.call(value); new java.io.File(\"/none\").exists(); return mode; }")
                        .with("public interface Leaf { long call(long value); }")
                        .onStart(
                                "hooks.around(symbols.function(\"leaf\", Leaf.class), next -> value -> { log.info(\"leaf \" + Math.sqrt(value)); return next.call(value + 1); });"));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.ask("registers")).isEqualTo("changed 0");
        assertThat(rig.said("meddler")).isNotEmpty();
        assertThat(game.ask("mode")).isEqualTo("9fc0 3f80 error kept");
    }

    @Test
    void aHookedCallAllocatesNothing(Rig rig) {
        rig.add(StandIn.adding("plus", 0));
        rig.add(StandIn.adding("more", 0));
        // Under this collector nothing is ever freed, so any allocation shows in the heap's size.
        rig.environment()
                .put("HOTGRAFT_JVM_OPTIONS", "-XX:-UseSerialGC -XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC");
        Game game = StandIn.playWithoutDrawing(rig);
        game.ask("add-often 1000000");
        game.ctl("jvm");

        long before = game.ctl("jvm").getAsJsonObject().get("heapBytes").getAsLong();
        game.ask("add-often 20000000");

        assertThat(game.ctl("jvm").getAsJsonObject().get("heapBytes").getAsLong() - before)
                .isLessThan(20_000_000);
    }

    @Test
    void theGamesExceptionsAndJumpsPassThroughHandlersAndFaultNobody(Rig rig) {
        for (String id : List.of("inner", "outer")) {
            rig.add(StandIn.mod(id).onStart("""
                    for (String name : List.of("risky", "leap", "end_thread")) {
                        hooks.around(symbols.function(name, Unary.class), next -> value -> {
                            try { return next.call(value); } finally { log.info(name); }
                        });
                    }
                    """));
        }
        Game game = rig.runUnder(
                List.of("prlimit", "--core=0"), "--", StandIn.of(rig).toString(), "none");

        assertThat(game.ask("risky 7")).isEqualTo("caught code 7, destructors 2, left 0");
        assertThat(game.ask("risky 0")).isEqualTo("returned 0, destructors 2, left 0");
        assertThat(game.ask("leap 1")).isEqualTo("landed 1");
        // Windows ends a thread with no unwinding.
        assertThat(game.ask("end-thread")).isEqualTo(rig.isWindows() ? "destructors 0" : "destructors 1");
        assertThat(rig.said("outer")).containsExactly("risky", "risky", "leap", "end_thread");
        assertThat(game.mods()).allMatch(mod -> mod.state().equals("active"));

        game.process().tell("uncaught");
        assertThat(game.process().finish().err()).contains("terminate called", rig.isWindows() ? "" : "code 1");
    }

    @Test
    void aModCanCatchTheGamesException(Rig rig) {
        rig.add(
                StandIn.hookingUnary(
                                "catcher",
                                "risky",
                                "{ try { return next.call(value); } catch (GameException e) { return next.call(-5); } }")
                        .onStart(
                                "try { symbols.function(\"risky\", Unary.class).invoker().call(1); } catch (GameException e) { log.info(e.getMessage()); }"));

        assertThat(StandIn.playWithoutDrawing(rig).ask("risky 7")).isEqualTo("returned -5, destructors 3, left 0");
        assertThat(rig.said("catcher"))
                .containsExactly("The game threw (anonymous namespace)::GameError in risky: code 1");
    }

    @Test
    void aHandlerThatThrowsIsFaultedAloneAndTheOriginalRunsOnce(Rig rig) {
        rig.add(StandIn.adding("a", 10));
        rig.add(StandIn.hookingAdd("before", "{ throw new IllegalStateException(\"early\"); }"));
        rig.add(StandIn.hookingAdd("behind", "{ next.call(a, b); throw new StackOverflowError(); }"));
        rig.add(StandIn.adding("z", 100));
        Game game = StandIn.play(rig);

        assertThat(game.ask("add 1 1")).isEqualTo("112 in 1");
        assertThat(game.ask("add 1 1")).isEqualTo("112 in 1");

        assertThat(game.awaitMod("before", "threw").reason())
                .contains("in its hook on add", "IllegalStateException: early");
        assertThat(game.awaitMod("behind", "threw").state()).isEqualTo("faulted");
        assertThat(game.mod("a").state()).isEqualTo("active");
        assertThat(rig.log()).contains("before.Main.lambda");
    }

    @Test
    void hooksOfAModThatFailsToStartNeverGoLive(Rig rig) {
        rig.add(StandIn.adding("broken", 10).onStart("""
                log.info("" + symbols.function("add", Add.class).invoker().call(1, 1));
                throw new IllegalStateException();
                """).onFrame(""));

        assertThat(StandIn.playWithoutDrawing(rig).ask("add 1 1")).isEqualTo("2 in 1");
        assertThat(rig.said("broken")).containsExactly("2", "Failed while starting");
    }

    @Test
    void whatCannotBeHookedIsRefusedWithTheReason(Rig rig) {
        rig.add(StandIn.adding("honest", 10));
        rig.add(StandIn.hookingUnary("mistaken", "add", "0"));
        rig.add(StandIn.hookingUnary("cramped", "stub", "0"));
        rig.add(ModSource.of("wordy")
                .with("public interface Say { void call(List<String> text); }")
                .onStart("symbols.function(\"add\", Say.class);"));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.mod("mistaken").reason())
                .contains("mistaken hooks add as (int)int", "honest hooks it as (int,int)int");
        assertThat(game.mod("cramped").reason()).contains("stub cannot be hooked", "too short");
        assertThat(game.mod("wordy").reason()).contains("Say.call uses List");
        assertThat(game.ask("registers")).isEqualTo("changed 0");
    }

    @Test
    void viewsReadAndWriteEveryKindOfField(Rig rig) {
        rig.add(ModSource.of("viewer").with("""
                public interface Hero {
                    @Offset(0) boolean alive(); @Offset(0) void alive(boolean value);
                    @Offset(1) byte mood(); @Offset(1) void mood(byte value);
                    @Offset(2) short level(); @Offset(2) void level(short value);
                    @Offset(4) int health(); @Offset(4) void health(int value);
                    @Offset(8) long gold(); @Offset(8) void gold(long value);
                    @Offset(16) float speed(); @Offset(16) void speed(float value);
                    @Offset(24) double luck(); @Offset(24) void luck(double value);
                    @Offset(32) @Pointer long self();
                }
                """).onStart("""
                Hero hero = memory.view(symbols.data("hero", Hero.class).self(), Hero.class);
                log.info("" + List.of(hero.alive(), hero.mood(), hero.level(), hero.health(), hero.gold(), hero.speed(), hero.luck()));
                hero.luck(0.5); hero.speed(-2); hero.gold(-7); hero.health(-1); hero.level((short) 9); hero.mood((byte) 4); hero.alive(false);
                memory.view(0, Hero.class);
                """));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(rig.said("viewer")).startsWith("[true, -3, -300, 100, 1099511627776, 1.5, -0.25]");
        assertThat(game.ask("hero")).isEqualTo("0 4 9 -1 -7 -2 0.5");
        assertThat(game.mod("viewer").reason()).contains("There is no Hero at 0x0");
    }

    @Test
    void aModWaitsForASymbolUntilItsLibraryLoads(Rig rig) {
        rig.add(StandIn.hookingUnary("patient", "plugin_scale", "next.call(value) + 1"));
        Game game = StandIn.play(rig);
        assertThat(game.awaitMod("patient", "missing-symbol").reason()).contains("plugin_scale");

        // The game finds the plug-in through its own RUNPATH.
        StandIn.awaitAnswer(game, "plugin 2", "21");
    }
}
