package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Rig;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which mods start when, and what is left in games that are not as expected. */
@Tag("gamemaker")
@ExtendWith(GameExtension.class)
class ReadinessTest {
    private static void addOneModForEachNeed(Rig rig) {
        rig.add(Runner.mod("plain").onStart("see(symbols.functions(\"gml_*\").size());"));
        rig.add(Runner.mod("sprites").onStart("see(builtins.call(\"sprite_exists\", 0).asBoolean());"));
        rig.add(Runner.mod("scripted").onStart("see(scripts.call(\"scr_add\", 1, 2));"));
    }

    private static void skip(Rig rig, String... routes) {
        Io.write(
                rig.home().resolve("settings/dev.hotgraft.gamemaker.toml"),
                "skip = [\"" + String.join("\", \"", routes) + "\"]\n");
    }

    @Test
    void modsStartAsTheirStagesAreProvedAndAnEmptyTitleScreenHoldsUpOnlyThoseThatAsk(Rig rig) {
        addOneModForEachNeed(rig);
        rig.add(Runner.mod("actor").with("@Reference InstanceCalls proved;"));
        Runner runner = Runner.start(rig, "a", "--title");
        runner.frames(1);
        assertThat(rig.said("plain")).containsExactly("1478");
        assertThat(rig.said("sprites")).containsExactly("true");
        assertThat(rig.said("scripted")).containsExactly("3");
        assertThat(rig.log())
                .contains("Sprites is not running: it starts once the game has loaded its assets.")
                .doesNotContain("WARN");
        assertThat(runner.game().mod("actor").reason()).endsWith("it starts in the first room that has an instance.");
        runner.ask("room rm_first");
        runner.game().awaitMod("actor", "running");

        String live = runner.ask("live");
        runner.game().shell("reload", "dev.hotgraft.gamemaker");
        runner.frames(1);
        assertThat(rig.said("scripted")).containsExactly("3", "3");
        assertThat(runner.ask("live")).isEqualTo(live);

        assertThat(runner.gml("wait", "--timeout", "2", "70")).isEqualTo("70");
        runner.ask("pause 3000");
        assertThat(runner.refusal("set", "--timeout", "0.2", "global", "score", "99"))
                .contains("has expired", "was not run");
        assertThat(runner.gml("get", "global", "score")).isEqualTo("0");
        assertThat(runner.refusal("get", "obj_enemy_big", "hp")).contains("obj_enemy_big has 3 instances");
        assertThat(runner.game().tryCtl("gml set global score [1,2]").err()).contains("in single quotes");
        assertThat(runner.refusal("set", "global", "score", "{a:1}")).contains("is not valid JSON");
        runner.assertClosesCleanly();
    }

    @ParameterizedTest
    @CsvSource({"v, 'VM game, whose scripts are bytecode'", "y, unknown shape"})
    void withoutScriptsTheGameIsNamedAndTheRestWorks(String variant, String words, Rig rig) {
        addOneModForEachNeed(rig);
        Runner runner = Runner.start(rig, variant);
        runner.frames(1);
        assertThat(runner.status("gameMaker")).endsWith(words);
        assertThat(runner.game().mod("scripted").reason()).contains("it needs the game's scripts", words);
        assertThat(rig.said("plain")).containsExactly("0");
        assertThat(rig.said("sprites")).containsExactly("true");
        assertThat(runner.gml("count", "obj_actor")).isEqualTo("4");
        assertThat(runner.refusal("script", "scr_add")).contains(words);
        runner.assertClosesCleanly();
    }

    @Test
    void aCorruptRegistryIsRefusedByEveryRouteAndTheGameGoesOn(Rig rig) {
        addOneModForEachNeed(rig);
        Runner runner = Runner.start(rig, "x");
        String flaw = "buffer_copy takes 7 arguments and not 5";
        assertThat(runner.refusal("count", "all")).contains(flaw, "gml report");
        assertThat(runner.game().awaitMod("sprites", "missing-service").reason())
                .contains("the list of GameMaker's builtins", flaw);
        assertThat(runner.report())
                .contains(
                        "FUNCTION_ROWS proved",
                        "REGISTRY_HEADER refused",
                        "REGISTRY_VOTE refused",
                        "REGISTRY_POINTER refused");
        assertThat(rig.said("plain")).containsExactly("1478");
        runner.frames(2);
        runner.assertSound();
        runner.assertClosesCleanly();
    }

    @ParameterizedTest
    @CsvSource({
        "b, REGISTRY_HEADER ROOTS_IN_MAP FREE_FROM_EXTENSION INSTANCES_IN_DATA, REGISTRY_VOTE ROOTS_IN_GLOBAL FREE_BY_VOTE INSTANCES_IN_CODE",
        "c, REGISTRY_HEADER REGISTRY_VOTE FREE_BY_VOTE INSTANCES_IN_DATA INSTANCES_IN_CODE, REGISTRY_POINTER FREE_BY_BUILTINS INSTANCES_BY_BUILTIN"
    })
    void theLaterRoutesWorkToo(String variant, String skipped, String taken, Rig rig) {
        skip(rig, skipped.split(" "));
        Runner runner = Runner.start(rig, variant);
        assertThat(runner.gml("script", "--as", Runner.PLAYER, "scr_self_hp")).isEqualTo("100");
        assertThat(runner.report())
                .contains(Stream.of(taken.split(" "))
                        .map(route -> route + " proved")
                        .toList());
        runner.ask("restart");
        runner.gml("script", "scr_make_struct");
        runner.frames(2);
        String live = runner.ask("live");
        assertThat(runner.gml("script", "scr_greet", "you")).isEqualTo("\"Hello, you\"");
        assertThat(runner.gml("script", "scr_make_array", "2")).isEqualTo("[\"item 0\",\"item 1\"]");
        runner.frames(2);
        assertThat(runner.ask("live")).isEqualTo(live);
        runner.assertSound();
    }

    @Test
    void aFailedProofSwitchesOffJustItsFeature(Rig rig) {
        skip(
                rig,
                "ROOTS_IN_MAP",
                "ROOTS_IN_GLOBAL",
                "FREE_FROM_EXTENSION",
                "FREE_BY_VOTE",
                "INSTANCES_IN_DATA",
                "INSTANCES_IN_CODE",
                "INSTANCES_BY_BUILTIN",
                "CONTEXT_BY_VOTE");
        rig.add(Runner.mod("values").onStart("gmlValues.newStruct();"));
        Runner runner = Runner.start(rig, "b");
        assertThat(runner.gml("script", "scr_greet", "leak")).isEqualTo("\"Hello, leak\"");
        assertThat(runner.gml("get", Runner.PLAYER, "hp")).isEqualTo("100");
        assertThat(runner.status("gmlLifetimeTest")).startsWith("refused");
        assertThat(runner.game().mod("values").reason()).contains("a way to keep arrays and structs");
        assertThat(runner.refusal("script", "--as", Runner.PLAYER, "scr_self_hp"))
                .contains("Code cannot run as an instance in this game");
        runner.assertSound();
        // This shows that the stand-in notices what the repair would have mended.
        runner.refusal("script", "scr_error");
        runner.ask("run 2");
        assertThat(runner.ask("sound")).isEqualTo("context-stack=1");
    }
}
