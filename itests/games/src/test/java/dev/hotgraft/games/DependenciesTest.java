package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@GameTest
class DependenciesTest {

    private static final String TRACED = "log.info(\"start\");";

    /** Offers the service {@code ID.api.Service}, whose one method gives its version. */
    private static ModSource offering(String id, String version) {
        return ModSource.of(id)
                .version(version)
                .withType(id + ".api.Service", "public interface Service { String name(); }")
                .implementing(id + ".api.Service")
                .with("public String name() { return \"" + id + " " + version + "\"; }");
    }

    private static ModSource using(ModSource mod, String provider) {
        return mod.with("@Reference " + provider + ".api.Service used;").onStart("log.info(\"with \" + used.name());");
    }

    private static ModSource optionallyUsing(String id, String provider) {
        return ModSource.of(id)
                .with("@Reference(cardinality = ReferenceCardinality.OPTIONAL) " + provider + ".api.Service used;")
                .onStart("log.info(used == null ? \"alone\" : \"with \" + used.name());");
    }

    private static String[] against(Path... jars) {
        return new String[] {
            "--classpath", Arrays.stream(jars).map(Path::toString).collect(Collectors.joining(":"))
        };
    }

    @Test
    void aDependantWaitsForAnAbsentModAndStartsWhenItArrives(Rig rig) {
        Path base = rig.build(offering("base", "1.2.0"));
        rig.add(using(ModSource.of("addon"), "base"), against(base));
        rig.add(ModSource.of("other"));
        Game game = StandIn.play(rig);

        assertThat(game.mod("other").state()).isEqualTo("active");
        assertThat(game.mod("addon"))
                .isEqualTo(
                        new Game.ModRow(
                                "addon",
                                "Addon",
                                "1.0.0",
                                "waiting",
                                "missing-dependency",
                                "Addon is not running: it needs base.api from Base (base) 1.2 or later, which is not installed. Install Base."));

        rig.add(base);
        game.awaitMod("addon", "running");
        assertThat(rig.said("addon")).containsExactly("with base 1.2.0");
    }

    @Test
    void dependantsFollowAnUpdateWithinTheirVersionRange(Rig rig) {
        rig.add(using(ModSource.of("addon"), "base"), against(rig.add(offering("base", "1.2.0"))));
        Game game = StandIn.play(rig);

        rig.add(offering("base", "1.3.0"));
        rig.awaitLog("with base 1.3.0");
        rig.add(offering("base", "1.1.0"));
        assertThat(game.awaitMod("addon", "wrong-version").reason())
                .contains("1.2 or later, and 1.1.0 is installed. Update Base.");
        rig.add(offering("base", "2.0.0"));
        game.ctl("reload");
        assertThat(game.mod("addon").reason()).contains("2.0.0 is too new");

        assertThat(rig.said("addon")).containsExactly("with base 1.2.0", "with base 1.3.0");
    }

    @Test
    void providersStartFirstAndStopLast(Rig rig) {
        String stop = "log.info(\"stop\");";
        Path last = rig.add(offering("z", "1.0.0").onStart(TRACED).onStop(stop));
        Path middle = rig.add(
                offering("m", "1.0.0")
                        .with("@Reference z.api.Service used;")
                        .onStart(TRACED)
                        .onStop(stop),
                against(last));
        rig.add(
                ModSource.of("a")
                        .with("@Reference m.api.Service used;")
                        .onStart(TRACED)
                        .onStop(stop),
                against(middle));
        Game game = StandIn.play(rig);

        game.ctl("reload", "z");
        game.ctl("disable", "z");

        List<String> steps = Pattern.compile("(\\w): (start|stop)")
                .matcher(rig.log())
                .results()
                .map(step -> step.group())
                .toList();
        List<String> run = List.of("z: start", "m: start", "a: start", "a: stop", "m: stop", "z: stop");
        assertThat(steps).isEqualTo(Stream.concat(run.stream(), run.stream()).toList());
        assertThat(game.mod("m").reason()).contains("Z (z), which is switched off");
        assertThat(game.mod("a").reason()).contains("M (m), which is not running");
    }

    @Test
    void aFailedUpdateOfAProviderRestoresItsDependantsToo(Rig rig) {
        rig.add(using(ModSource.of("addon"), "base"), against(rig.add(offering("base", "1.2.0"))));
        Game game = StandIn.play(rig);

        rig.add(offering("base", "1.3.0").onStart("throw new IllegalStateException();"));

        game.awaitMod("base", "update-failed");
        assertThat(game.mod("addon").state()).isEqualTo("active");
        assertThat(rig.said("addon")).containsOnly("with base 1.2.0");
    }

    @Test
    void anUpdateThatNeedsAnAbsentModWaitsBehindTheRunningVersion(Rig rig) {
        Path base = rig.build(offering("base", "1.2.0"));
        rig.add(ModSource.of("addon").onStart(TRACED));
        Game game = StandIn.play(rig);

        rig.add(using(ModSource.of("addon"), "base").version("2.0.0"), against(base));
        assertThat(game.awaitMod("addon", "update-failed").reason()).contains("Install Base");
        rig.add(base);

        assertThat(game.awaitMod("addon", "running").version()).isEqualTo("2.0.0");
        assertThat(rig.said("addon")).containsExactly("start", "with base 1.2.0");
    }

    @Test
    void theDependantsOfAFaultedModWaitAndComeBackWithIt(Rig rig) {
        Path base = rig.add(offering("base", "1.0.0")
                .with(StandIn.SIGNATURES)
                .onStart("hooks.around(symbols.function(\"add\", Add.class), next -> (a, b) -> a / b);"));
        rig.add(using(ModSource.of("addon"), "base"), against(base));
        Game game = StandIn.play(rig);

        game.ask("add 1 0");
        assertThat(game.awaitMod("addon", "dependency-not-running").state()).isEqualTo("waiting");

        game.ctl("enable", "base");
        assertThat(game.mod("addon").state()).isEqualTo("active");
    }

    @Test
    void anOptionalDependencyMayBeAbsentOrStuckAndIsUsedOnceItRuns(Rig rig) {
        Path deep = rig.build(offering("deep", "1.0.0"));
        Path extra = rig.build(using(offering("extra", "1.0.0"), "deep"), against(deep));
        rig.add(optionallyUsing("app", "extra"), against(extra));
        Game game = StandIn.play(rig);
        assertThat(rig.said("app")).containsExactly("alone");

        rig.add(extra);
        assertThat(game.awaitMod("extra", "missing-dependency").reason()).contains("Deep");
        assertThat(game.mod("app").code()).isEqualTo("running");

        rig.add(deep);
        game.ctl("reload");
        assertThat(rig.said("app")).endsWith("with extra 1.0.0");
        game.ctl("disable", "deep");
        assertThat(rig.said("app")).endsWith("alone");
        game.ctl("enable", "deep");
        assertThat(rig.said("app")).endsWith("with extra 1.0.0");
    }

    @Test
    void aCycleIsSpelledOutAndHoldsUpNobodyElse(Rig rig) {
        Path egg = rig.add(using(offering("egg", "1.0.0"), "hen"), against(rig.build(offering("hen", "1.0.0"))));
        rig.add(using(offering("hen", "1.0.0"), "egg"), against(egg));
        rig.add(ModSource.of("other"));
        Game game = StandIn.play(rig);

        assertThat(game.mod("other").state()).isEqualTo("active");
        assertThat(game.mod("egg").reason())
                .contains(
                        "it needs hen.api.Service from Hen (hen), which needs egg.api.Service from Egg (egg). That is a cycle");
        assertThat(game.mod("hen").code()).isEqualTo("dependency-cycle");
    }

    @Test
    void aServiceThatArrivesOnAnotherThreadStartsItsUserOnTheGameThread(Rig rig) {
        rig.add(ModSource.of("user")
                .with("@Reference Runnable ready;")
                .onStart("log.info(Thread.currentThread().getName());"));
        rig.add(StandIn.hookingAdd(
                "engine",
                "{ new Thread(() -> context.registerService(Runnable.class, () -> {}, null)).start(); return 0; }"));
        Game game = StandIn.play(rig);
        assertThat(game.awaitMod("user", "missing-service").reason()).contains("java.lang.Runnable");

        game.ask("add 0 0");

        game.awaitMod("user", "running");
        assertThat(rig.said("user")).containsExactly("game main");
    }

    @Test
    void anExtraComponentsNeedsDoNotHoldTheModUp(Rig rig) {
        rig.add(ModSource.of("user")
                .with("@Reference Runnable ready;")
                .withType(
                        "user.Extra",
                        "@Component(immediate = true) public class Extra { @Reference Comparable<?> absent; }"));
        Game game = StandIn.play(rig);
        assertThat(game.mod("user").reason()).contains("Runnable").doesNotContain("Comparable");

        rig.add(ModSource.of("giver").implementing("Runnable").with("public void run() {}"));

        game.awaitMod("user", "running");
    }

    @Test
    void aModThatCannotSatisfyItselfIsTriedOnce(Rig rig) {
        rig.add(
                ModSource.of("picky")
                        .with("@Reference(target = \"(name=x)\") Runnable own;")
                        .withType(
                                "picky.Own",
                                "@Component(immediate = true) public class Own implements Runnable { @Activate public Own(@Reference Log log) { log.info(\"try\"); } public void run() {} }"));
        Game game = StandIn.play(rig);

        game.awaitFrames(20);

        assertThat(game.mod("picky").reason()).contains("matching (name=x)");
        assertThat(rig.said("picky")).containsExactly("try");
    }

    @Test
    void aServiceThatCanNeverArriveHasItsOwnReason(Rig rig) {
        Path base = rig.add(offering("base", "1.0.0").withType("base.api.Unoffered", "public interface Unoffered {}"));
        rig.add(using(ModSource.of("copycat"), "base")
                .withType("base.api.Service", "public interface Service { String name(); }"));
        rig.add(ModSource.of("hopeful").with("@Reference base.api.Unoffered wish;"), against(base));
        rig.add(ModSource.of("confused").with("@Reference Frame frame;"));
        rig.add(ModSource.of("lost").with("@Reference Registration registration;"));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.mod("copycat").reason()).contains("different copies");
        assertThat(game.mod("hopeful").reason()).contains("is defined by base");
        assertThat(game.mod("confused").reason()).contains("is passed to a Panel, Hud or FrameListener");
        assertThat(game.mod("lost").reason()).contains("Hotgraft does not offer");
    }

    @Test
    void twoModsCanCarryDifferentVersionsOfALibrary(Rig rig) throws IOException {
        for (int version = 1; version <= 2; version++) {
            Path library = rig.build(ModSource.of("lib")
                    .withType(
                            "lib.api.Util",
                            "public class Util { public static int version() { return " + version + "; } }"));
            try (var content = FileSystems.newFileSystem(library)) {
                Files.delete(content.getPath("META-INF/MANIFEST.MF"));
            }
            rig.add(
                    ModSource.of("user" + version).onStart("log.info(\"\" + lib.api.Util.version());"),
                    "--embed",
                    library.toString());
        }

        StandIn.playWithoutDrawing(rig);

        assertThat(rig.said("user1")).containsExactly("1");
        assertThat(rig.said("user2")).containsExactly("2");
    }

    @Test
    void theLoadersOwnContractsAndMissingPartsOfJavaAreNamed(Rig rig) {
        rig.add(
                ModSource.of("nosy").with("@Reference dev.hotgraft.spi.host.Host host;"),
                against(rig.install().resolve("lib/game/spi.jar")));
        rig.add(ModSource.of("painter").onStart("new java.awt.Point();"));
        Game game = StandIn.playWithoutDrawing(rig);

        assertThat(game.mod("nosy").reason()).contains("dev.hotgraft.spi.host, which is not for mods");
        assertThat(game.mod("painter").reason()).contains("java.awt, a part of Java");
    }
}
