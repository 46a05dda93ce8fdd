package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.GameExtension;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** All that mods and scripts can do, in each of the three runners. */
@Tag("gamemaker")
@ExtendWith(GameExtension.class)
@ParameterizedClass
@ValueSource(strings = {"a", "b", "c"})
class VariantsTest extends OneGame {
    @Parameter
    String name;

    @Nested
    class Discovery {
        @Test
        void eachStageIsProvedByWhatTheRunnerHasAndNotByItsVersion() {
            assertThat(runner.status("gameMaker")).isEqualTo("a GameMaker game built with YYC");
            assertThat(runner.status("gmlFunctions")).startsWith("proved: 1478 functions");
            assertThat(runner.status("gmlBuiltins"))
                    .contains(name.equals("b") ? "pointers to names" : "less 3 bad rows");
            assertThat(runner.status("gmlBuiltinTest")).contains(name.equals("a") ? "is a number" : "is a handle");
            assertThat(runner.status("gmlLifetimeTest"))
                    .endsWith(name.equals("b") ? "FREE_FROM_EXTENSION" : "FREE_BY_VOTE");
            assertThat(List.of(
                            "gmlAbiTest",
                            "gmlRoots",
                            "gmlArrayFlag",
                            "gmlContextStack",
                            "gmlCallTrace",
                            "gmlAssets",
                            "gmlInstanceTest"))
                    .allMatch(key -> runner.status(key).startsWith("proved"));
            assertThat(runner.report())
                    .contains(
                            "REGISTRY_HEADER proved", name.equals("c") ? "a struct of Hotgraft's" : "the global object")
                    .doesNotContain(runner.rig().folder().getFileName().toString());
            assertThat(runner.game().shell("where", "gml_Script_scr_damage").toString())
                    .contains("(gml_Script_scr_damage)");
        }
    }

    @Nested
    class Values extends ValueCases {}

    @Nested
    class Calls extends CallCases {}

    @Nested
    class Hooks extends HookCases {}

    @Nested
    class Scene extends SceneCases {}
}
