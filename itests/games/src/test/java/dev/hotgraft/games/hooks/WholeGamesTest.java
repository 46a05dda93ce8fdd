package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Freedoom;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Debian's own games, hooked throughout or without any names. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class WholeGamesTest {

    private static byte[] replay(Rig rig, List<String> launcher) {
        Path demo = Freedoom.extract("DEMO4", rig.folder().resolve("demo4.lmp"));
        Path ghost = rig.folder().resolve("ghost.gst");
        Io.run(() -> Files.deleteIfExists(ghost));
        List<String> game = List.of(
                ("dsda-doom -iwad freedoom1.wad -nosound -nodraw -export_ghost ghost -timedemo " + demo).split(" "));
        rig.start(Stream.concat(launcher.stream(), game.stream()).toList())
                .finish()
                .orFail();
        return Io.get(() -> Files.readAllBytes(ghost));
    }

    private static JsonObject traced(Rig rig, String option, byte[] expected) {
        String home = rig.home().toString();
        assertThat(replay(
                        rig,
                        rig.command("run", "--home", home, "--exec", "trace " + option + " --out calls.json *", "--")))
                .isEqualTo(expected);
        assertThat(rig.log()).doesNotContain("ERROR", "WARN");
        return JsonParser.parseString(Io.read(rig.folder().resolve("calls.json")))
                .getAsJsonObject();
    }

    @Test
    void aDemoIsTheSameWithEveryFunctionHookedThroughJava(Rig rig) {
        byte[] unmodded = replay(rig, List.of());
        assertThat(unmodded).hasSizeGreaterThan(100_000);

        JsonObject inJava = traced(rig, "--java", unmodded);
        JsonObject inStubs = traced(rig, "", unmodded);

        assertThat(inJava.getAsJsonObject("calls").size()).isGreaterThanOrEqualTo(2686);
        assertThat(inJava.getAsJsonObject("refused").size()).isLessThanOrEqualTo(5);
        for (String name : List.of("main", "P_Ticker", "P_MobjThinker", "P_DamageMobj")) {
            assertThat(inJava.getAsJsonObject("calls").get(name).getAsLong())
                    .as(name)
                    .isPositive()
                    .isEqualTo(inStubs.getAsJsonObject("calls").get(name).getAsLong());
        }

        // Now each original runs under a handler, and not after it.
        rig.add(ModSource.of("everywhere").with("long calls;").onStart("""
                for (GameFunction<Untyped> function : symbols.functions("*")) {
                    try {
                        hooks.around(function, next -> (a, b, c, d, e, f) -> { if (++calls == 5_000_000) log.info("busy"); return next.call(a, b, c, d, e, f); });
                    } catch (HookException e) {
                        log.info(function.name());
                    }
                }
                """));
        traced(rig, "--java", unmodded);
        assertThat(rig.said("everywhere")).hasSizeLessThanOrEqualTo(6).endsWith("busy");
    }

    @Test
    void aClassOfStrippedMinetestIsFoundAndHookedWhileItRuns(Rig rig) {
        Path settings = rig.folder().resolve("minetest.conf");
        Io.write(
                settings,
                "bind_address = 127.0.0.1\nipv6_server = false\nenable_ipv6 = false\nserver_announce = false\nport = "
                        + freePort() + "\n");
        Game game = rig.run(
                "--",
                "minetest",
                "--server",
                "--config",
                settings.toString(),
                "--world",
                "world",
                "--gameid",
                "minetest");
        Await.value(
                "the server",
                () -> game.process().out() + game.process().err(),
                output -> output.contains("listening on"));

        List<JsonObject> slots = game.ctl("profile", "ServerEnvironment", "2").getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
        // Environment::step(float) follows the two destructors.
        assertThat(slots.get(2).get("place").getAsString()).matches("minetest\\+0x\\w+");

        rig.add(ModSource.of("stepper")
                .with("public interface Step { void call(@Pointer long self, float seconds); }")
                .onStart("""
                hooks.once().after(symbols.vtable("ServerEnvironment").method(2, Step.class), call -> log.info(
                        symbols.vtableOf(call.argument(0).asLong()).className() + " " + (call.argument(1).asDouble() > 0 && call.argument(1).asDouble() < 10)));
                """));
        rig.awaitLog("stepper: ServerEnvironment true");
        assertThat(game.process().isAlive()).isTrue();
    }

    private static int freePort() {
        return Io.get(() -> {
            try (java.net.DatagramSocket socket =
                    new java.net.DatagramSocket(0, java.net.InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            }
        });
    }

    @Test
    void theOverlayTracesAndOpensAFunction(Rig rig) {
        rig.ownScreen(1280, 720);
        Game game = rig.run(
                "-- dsda-doom -iwad freedoom1.wad -nosound -vidmode gl -window -width 1280 -height 720 -warp 1 1"
                        .split(" "));
        Player player = new Player(rig, game);
        game.awaitFrames(5);
        game.ctl("overlay", "open", "Explore");
        int hooks = game.status("hooks").getAsInt();

        player.clicks("Start");
        player.sees("functions were called");
        player.clicks("Stop");
        Await.value("the counters to go", () -> game.status("hooks").getAsInt(), count -> count < hooks + 100);

        game.ctl("overlay", "open", "Explore", "Address", "P_Ticker");
        player.sees("(P_Ticker)", "dsda_Paused");
        player.clicks("Callers");
        player.sees("(G_Ticker+0x");
        player.clicks("Live calls");
        player.sees("The latest come first", "G_Ticker+0x");
        assertThat(rig.log()).doesNotContain("ERROR");
    }
}
