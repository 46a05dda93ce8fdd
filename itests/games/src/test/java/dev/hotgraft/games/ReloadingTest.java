package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@GameTest
class ReloadingTest {

    /** Counts the calls of {@code add}, and returns the count. */
    private static ModSource counter(String version, int step) {
        return StandIn.hookingAdd("counter", "count += " + step)
                .version(version)
                .with("record State(int count) {} int count;")
                .onStart("count = handover.resume(new State(0), () -> new State(count)).count();");
    }

    private static Map<String, Long> counts(Game game, int bundles) {
        Await.value(
                "old versions to be freed",
                () -> game.ctl("jvm").getAsJsonObject().get("bundles").getAsInt(),
                count -> count <= bundles);
        JsonObject jvm = game.ctl("jvm").getAsJsonObject();
        return Map.of(
                "classes",
                jvm.get("classes").getAsLong(),
                "threads",
                jvm.get("threads").getAsLong(),
                "heap",
                jvm.get("heapBytes").getAsLong(),
                "hooks",
                game.status("hooks").getAsLong());
    }

    private static int bundles(Game game) {
        return game.ctl("jvm").getAsJsonObject().get("bundles").getAsInt();
    }

    private static void assertFlatOver200(Game game, IntConsumer repeat) {
        int bundles = bundles(game);
        // The JDK spins a few dozen classes of its own as paths warm up. A leak would be several for each repeat.
        repeat.accept(30);
        Map<String, Long> before = counts(game, bundles);

        repeat.accept(200);

        Await.value(
                "counts near " + before,
                () -> counts(game, bundles),
                after -> after.get("classes") <= before.get("classes") + 100
                        && after.get("threads") <= before.get("threads") + 2
                        && after.get("heap") <= before.get("heap") + 1_000_000
                        && after.get("hooks").equals(before.get("hooks")));
    }

    @Test
    void aJarIsInstalledUpdatedAndUninstalledAsTheFolderChanges(Rig rig) throws IOException {
        Game game = StandIn.play(rig);

        Path jar = rig.add(StandIn.adding("plus", 10));
        StandIn.awaitAnswer(game, "add 1 1", "12 in 1");
        rig.add(StandIn.adding("plus", 20));
        StandIn.awaitAnswer(game, "add 1 1", "22 in 1");
        Files.delete(jar);
        StandIn.awaitAnswer(game, "add 1 1", "2 in 1");
        Await.value("no mods", game::mods, List::isEmpty);

        SafeFiles.deleteTree(rig.home().resolve("mods"));
        game.ctl("reload");
        Path deep = Files.createDirectories(rig.home().resolve("mods/a/b"));
        Files.copy(rig.build(StandIn.adding("plus", 10)), deep.resolve("Plus.JAR"));
        StandIn.awaitAnswer(game, "add 1 1", "12 in 1");
    }

    @Test
    void twoDifferentModsWithOneIdAreToldApart(Rig rig) {
        rig.add(ModSource.of("shared").version("2.0.0"));
        Path source = Io.write(
                rig.folder().resolve("Other.java"),
                "package shared; @dev.hotgraft.api.Mod(name = \"Other\", version = \"1\") public class Other {}");
        rig.hotgraft("build", source.toString(), "-o", rig.home() + "/mods/other.jar")
                .orFail();

        assertThat(StandIn.playWithoutDrawing(rig).mod("other.jar").reason())
                .contains("shared.jar has the same ID, shared");
    }

    @Test
    void aSwapLeavesNoFrameWithoutTheModAndNoneWithTwo(Rig rig) {
        rig.add(StandIn.hookingAdd("plus", "a + b + 10"));
        rig.add(StandIn.mod("witness")
                .with("Add add;")
                .onStart("add = symbols.function(\"add\", Add.class).invoker();")
                .onFrame("if (add.call(1, 1) != 12) throw new IllegalStateException();"));
        rig.add(StandIn.adding("zero", 0));
        Game game = StandIn.play(rig);
        int hooks = game.status("hooks").getAsInt();

        game.ctl(String.join("; ", Collections.nCopies(50, "reload plus")));

        assertThat(rig.said("mods")).filteredOn(line -> line.startsWith("Plus")).hasSize(51);
        assertThat(game.mod("witness").state()).isEqualTo("active");
        assertThat(game.status("hooks").getAsInt()).isEqualTo(hooks);
    }

    @Test
    void twoHundredReloadsLeaveCountsFlat(Rig rig) {
        rig.add(counter("1.0.0", 1)
                .with("public record Config(List<String> words, Key key) {} Add add;")
                .onStart(
                        "settings.bind(new Config(List.of(), Key.A)).onChange(config -> {}); add = symbols.function(\"add\", Add.class).invoker();")
                .onFrame("add.call(1, 1); gameThread.execute(() -> {});"));
        Game game = StandIn.play(rig);

        assertFlatOver200(game, times -> game.ctl(String.join("; ", Collections.nCopies(times, "reload counter"))));
        assertThat(rig.log()).doesNotContain("still in memory");
    }

    @Test
    void twoHundredInstallsAndRemovalsLeaveCountsFlat(Rig rig) {
        Path jar = rig.build(StandIn.adding("plus", 10).onFrame(""));
        Game game = StandIn.play(rig);

        assertFlatOver200(
                game,
                times -> IntStream.range(0, times).forEach(_ -> {
                    Path installed = rig.add(jar);
                    StandIn.awaitAnswer(game, "add 1 1", "12 in 1");
                    Io.run(() -> Files.delete(installed));
                    game.ctl("reload");
                }));
    }

    @Test
    void aModThatLeavesItselfInAThreadLocalIsNamed(Rig rig) {
        rig.add(ModSource.of("clinger")
                .with("static final ThreadLocal<Object> KEPT = new ThreadLocal<>();")
                .onStart("KEPT.set(this);"));
        Game game = StandIn.play(rig);

        game.ctl("reload", "clinger");

        Await.value(
                "the leak to be reported",
                () -> game.ctl("jvm").isJsonObject()
                        && rig.log().contains("An old version of clinger is still in memory"),
                reported -> reported);
    }

    @Test
    void aHalfWrittenUpdateIsIgnoredUntilItIsWhole(Rig rig) throws IOException {
        byte[] update = Files.readAllBytes(rig.build(StandIn.adding("plus", 20).onStart("log.info(\"new\");")));
        Path jar = rig.add(StandIn.adding("plus", 10));
        Game game = StandIn.play(rig);

        try (OutputStream file = Files.newOutputStream(jar)) {
            file.write(update, 0, update.length / 2);
            assertThat(game.awaitMod("plus", "update-failed").reason()).contains("incomplete");
            assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
            file.write(update, update.length / 2, update.length - update.length / 2);
        }

        StandIn.awaitAnswer(game, "add 1 1", "22 in 1");
        game.ctl("reload");
        assertThat(rig.said("plus")).containsExactly("new");
    }

    @Test
    void stateGoesToTheNextVersionAndBackToTheOldIfThatFails(Rig rig) {
        rig.add(counter("1.0.0", 1));
        Game game = StandIn.play(rig);
        assertThat(game.ask("add 0 0")).isEqualTo("1 in 0");

        rig.add(counter("2.0.0", 10));
        game.ctl("reload");
        assertThat(game.ask("add 0 0")).isEqualTo("11 in 0");

        rig.add(counter("3.0.0", 100).onStart("count = -1; throw new IllegalStateException(\"bad build\");"));
        Game.ModRow row = game.awaitMod("counter", "update-failed");
        assertThat(row.state()).isEqualTo("active");
        assertThat(row.version()).isEqualTo("2.0.0");
        assertThat(row.reason()).contains("3.0.0", "bad build");
        assertThat(game.ask("add 0 0")).isEqualTo("21 in 0");
        assertThat(game.tryCtl("reload", "counter").err()).contains("bad build");
        assertThat(game.ask("add 0 0")).isEqualTo("31 in 0");
    }

    @Test
    void anUpdateThatWaitsForASymbolStartsWhenItsLibraryLoads(Rig rig) {
        rig.add(StandIn.adding("plus", 10));
        Game game = StandIn.play(rig);

        rig.add(StandIn.hookingUnary("plus", "plugin_scale", "next.call(value) + 1"));
        game.awaitMod("plus", "update-failed");

        StandIn.awaitAnswer(game, "plugin 2", "21");
    }

    @Test
    void takingStateDoesNotDeadlockWithAThreadThatQueuesWork(Rig rig) {
        rig.add(ModSource.of("busy")
                .with(
                        "record State(int n) {} volatile boolean over; synchronized State state() { over = true; return new State(1); }")
                .onStart("""
   handover.resume(new State(0), this::state);
   GameThread queue = gameThread.isCurrent() ? gameThread : null;
   new Thread(() -> {
       while (!over) synchronized (this) { java.util.concurrent.locks.LockSupport.parkNanos(1_000_000); queue.execute(() -> {}); }
   }).start();
   """));
        Game game = StandIn.play(rig);

        game.ctl(String.join("; ", Collections.nCopies(5, "reload busy")));

        assertThat(game.mod("busy").state()).isEqualTo("active");
    }

    @Test
    void changesToAModThatNeedsARestartArePending(Rig rig) {
        rig.add(StandIn.adding("fixed", 10).needsRestart());
        Game game = StandIn.play(rig);

        rig.add(StandIn.adding("fixed", 20).needsRestart().version("2.0.0"));
        rig.add(StandIn.adding("late", 100).needsRestart());
        game.ctl("reload");

        assertThat(game.mods())
                .extracting(mod -> mod.id() + " " + mod.state() + " " + mod.code())
                .containsExactly("fixed active pending-restart", "late waiting pending-restart");
        game.ctl("disable", "fixed");
        assertThat(game.tryCtl("reload", "dev.hotgraft.hooks").err()).contains("That would stop Fixed");
        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");

        game.ctl("enable", "fixed");
        game.process().finish().orFail();
        assertThat(StandIn.play(rig).ask("add 1 1")).isEqualTo("122 in 1");
    }

    @Test
    void aCallInFlightFinishesOnTheOldVersion(Rig rig) {
        // The class Farewell is first needed long after its version has been replaced.
        IntFunction<ModSource> wrapper = number -> StandIn.mod("wrapper")
                .with("public interface Play { int call(); }")
                .withType(
                        "elsewhere.Farewell",
                        "public class Farewell { public static int status() { return " + number + "; } }")
                .onStart(
                        "hooks.around(symbols.function(\"play\", Play.class), next -> () -> next.call() + elsewhere.Farewell.status());")
                .onFrame("");
        rig.add(wrapper.apply(11));
        Game game = StandIn.play(rig);
        int bundles = bundles(game);

        rig.add(wrapper.apply(22));
        game.ctl("reload; reload wrapper; reload wrapper");
        Await.value("the versions that were never entered to go", () -> bundles(game), count -> count == bundles + 1);

        assertThat(game.process().finish().status()).isEqualTo(11);
    }

    @Test
    void hookingSwappingAndUnhookingAreSafeWhileOtherThreadsRunTheFunction(Rig rig) {
        rig.add(
                StandIn.mod("plus")
                        .onStart(
                                "hooks.around(symbols.function(\"dawdle\", Add.class), next -> (a, b) -> next.call(a, b) + 10);"));
        Game game = StandIn.play(rig);
        game.ask("workers 3");

        game.ctl(String.join("; ", Collections.nCopies(30, "reload plus; disable plus; enable plus")));

        assertThat(game.ask("join")).isEqualTo("saw 2 12");
    }

    @Test
    void filesThatAreNotModsGetOneLineEach(Rig rig) throws IOException {
        Path mods = rig.add(StandIn.adding("plus", 10)).getParent();
        Files.copy(rig.build(StandIn.adding("plus", 5).version("0.9.0")), mods.resolve("plus-old.jar"));
        Files.copy(rig.install().resolve("lib/command/picocli.jar"), mods.resolve("library.jar"));
        Map.of("empty.jar", "", "page.jar", "<html>", "readme.txt", "Hello", "desktop.ini", "")
                .forEach((name, text) -> Io.write(mods.resolve(name), text));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.ask("add 1 1")).isEqualTo("12 in 1");
        assertThat(game.mods())
                .filteredOn(mod -> mod.state().equals("invalid"))
                .extracting(Game.ModRow::id)
                .contains("empty.jar", "page.jar");
        assertThat(rig.log())
                .containsOnlyOnce("page.jar")
                .containsOnlyOnce("plus-old.jar")
                .doesNotContain("readme", "desktop");
    }

    @Test
    void eachOfTheLoadersBundlesCanBeRestarted(Rig rig) {
        rig.add(counter("1.0.0", 1)
                .with("public record Config(int n) {}")
                .onStart("settings.bind(new Config(1));")
                .onFrame(""));
        Game game = StandIn.play(rig);
        int calls = 0;

        for (JsonElement part : game.ctl("parts").getAsJsonArray()) {
            String id = part.getAsJsonObject().get("id").getAsString();
            game.ctl("reload", id);

            assertThat(game.ask("add 0 0")).as(id).isEqualTo(++calls + " in 0");
            game.awaitFrames(2);
        }

        assertThat(calls).isGreaterThanOrEqualTo(10);
        assertThat(rig.log()).doesNotContain("ERROR");
    }

    @Test
    void modsWaitWhileAPartOfTheLoaderIsOff(Rig rig) {
        rig.add(counter("1.0.0", 1));
        Game game = StandIn.play(rig);
        game.ask("add 0 0");

        game.ctl("disable", "dev.hotgraft.hooks");
        assertThat(game.mod("counter").state()).isEqualTo("waiting");
        assertThat(game.mod("counter").reason()).contains("dev.hotgraft.hooks");
        assertThat(game.ask("add 1 1")).isEqualTo("2 in 1");

        game.ctl("enable", "dev.hotgraft.hooks");
        assertThat(game.ask("add 0 0")).isEqualTo("2 in 0");
        assertThat(game.tryCtl("disable", "dev.hotgraft.shell").status()).isEqualTo(1);
    }
}
