package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GameTest
class FrameTest {

    @ParameterizedTest
    @CsvSource({"dlsym, GLX", "proc-address, GLX", "egl, EGL"})
    void everySwapIsOneFrameHoweverTheGameFoundTheFunction(String route, String source, Rig rig) {
        rig.add(StandIn.hookingAdd("counter", "frames").with("int frames;").onFrame("""
                if (frame.number() != ++frames || (frames > 1) != frame.deltaSeconds() > 0) throw new IllegalStateException();
                """));
        rig.add(StandIn.hookingAdd("check", "next.call(a, b) - drawn.value()")
                .with("public interface Count { @Offset(0) int value(); } Count drawn;")
                .onStart("drawn = symbols.data(\"frames_drawn\", Count.class);"));
        Game game = rig.run("--", StandIn.of(rig).toString(), route);

        game.awaitFrames(10);

        assertThat(game.ask("add 5 5")).isEqualTo("0 in 0");
        assertThat(game.status("frameSource").getAsString()).isEqualTo(source);
    }

    @Test
    void aPresentThatAModCausesDoesNoModWork(Rig rig) {
        rig.add(
                StandIn.hookingAdd("redraw", "{ int before = frames; draw.call(); return frames - before; }")
                        .with("int frames; boolean inside; Action draw;")
                        .onStart("draw = symbols.function(\"draw_frame\", Action.class).invoker();")
                        .onFrame(
                                "if (inside) throw new IllegalStateException(); frames++; inside = true; draw.call(); inside = false;"));
        Game game = StandIn.play(rig);
        game.awaitFrames(5);

        assertThat(game.ask("add 1 1")).isEqualTo("0 in 0");
        assertThat(game.mod("redraw").state()).isEqualTo("active");
    }

    @Test
    void aListenerThatThrowsCostsNoOtherItsFrameAndCleanUpStillRuns(Rig rig) {
        rig.add(ModSource.of("clumsy")
                .onFrame("frame.atEnd(() -> log.info(\"cleaned\")); throw new IllegalStateException(\"oops\");"));
        rig.add(ModSource.of("steady").onFrame("if (frame.number() <= 3) log.info(\"\" + frame.number());"));
        rig.add(ModSource.of("untidy").onFrame("frame.atEnd(() -> { throw new AssertionError(); });"));
        Game game = StandIn.play(rig);

        assertThat(game.awaitMod("clumsy", "threw").reason()).contains("during a frame", "oops");
        assertThat(game.awaitMod("untidy", "threw").reason()).contains("at the end of a frame");
        game.awaitFrames(3);
        assertThat(rig.said("clumsy")).containsExactly("Failed during a frame", "cleaned");
        assertThat(rig.said("steady")).containsExactly("1", "2", "3");
    }

    @Test
    void aStrayThreadIsRefusedButCanQueueWork(Rig rig) {
        rig.add(StandIn.mod("stray").onStart("""
                Add add = symbols.function("add", Add.class).invoker();
                Thread.ofPlatform().name("wanderer").start(() -> {
                    try { add.call(1, 2); } catch (WrongThreadException e) { log.info("refused " + gameThread.isCurrent()); }
                    log.info(gameThread.submit(() -> add.call(1, 2) + " on " + Thread.currentThread().getName() + " " + gameThread.isCurrent()).join());
                });
                """));
        StandIn.play(rig);

        rig.awaitLog("3 on game main true");
        assertThat(rig.log())
                .contains("refused false", "add was called on the thread \"wanderer\"", "stray.Main.lambda");
    }

    @Test
    void modsStartAndStopOnTheGameThread(Rig rig) {
        String where = "log.info(Thread.currentThread().getName());";
        rig.add(ModSource.of("where").onStart(where).onStop(where));
        Game game = StandIn.play(rig);

        game.ctl("reload", "where");
        game.process().finish().orFail();

        assertThat(rig.said("where")).hasSize(4).containsOnly("game main");
    }

    @Test
    void inAGameThatNeverDrawsALoaderThreadStandsIn(Rig rig) {
        Game game = StandIn.playWithoutDrawing(rig);

        rig.add(StandIn.adding("plus", 10)
                .onStart("log.info(\"\" + symbols.function(\"add\", Add.class).invoker().call(2, 2));"));

        StandIn.awaitAnswer(game, "add 1 1", "12 in 1");
        assertThat(rig.said("plus")).containsExactly("4");
    }

    @Test
    void shutdownStopsDispatchThenTheModsThenSavesTheirSettings(Rig rig) {
        rig.add(StandIn.adding("early", 10));
        rig.add(StandIn.mod("late")
                .with("public record Config(int sum) {} Setting<Config> config; Add add;")
                .onStart("config = settings.bind(new Config(0)); add = symbols.function(\"add\", Add.class).invoker();")
                .onStop("config.set(new Config(add.call(1, 1)));"));
        Game game = StandIn.play(rig);

        game.process().tell("quit 0");
        game.process().finish().orFail();

        assertThat(Io.read(rig.home().resolve("settings/late.toml"))).contains("sum = 2\n");
    }

    @Test
    void anExitInsideAHandlerSkipsStoppingTheModsButSavesSettings(Rig rig) {
        rig.add(StandIn.hookingUnary("clinger", "quit", "{ config.set(new Config(value)); return next.call(value); }")
                .with("public record Config(int status) {} Setting<Config> config;")
                .onStart("config = settings.bind(new Config(0));")
                .onStop("log.info(\"stopped\");"));
        Game game = StandIn.play(rig);

        game.process().tell("quit 9");

        assertThat(game.process().finish().status()).isEqualTo(9);
        assertThat(rig.said("clinger")).isEmpty();
        assertThat(Io.read(rig.home().resolve("settings/clinger.toml"))).contains("status = 9\n");
    }
}
