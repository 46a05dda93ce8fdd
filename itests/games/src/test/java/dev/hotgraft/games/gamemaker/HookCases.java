package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

abstract class HookCases {
    final Runner runner = OneGame.runner;

    @Test
    void handlersChangeArgumentsAndResultsAndSkip() {
        runner.run(Runner.mod("changer").with("ScriptCall stale;").onStart("""
                gmlHooks.before(scripts.script("scr_damage"), call -> call.setArgument(0, call.argument(0).asDouble() * 3));
                gmlHooks.priority(1).after(scripts.script("scr_damage"), call -> call.setResult(call.result().asDouble() + call.argument(0).asDouble()));
                gmlHooks.before(scripts.script("scr_add"), call -> call.setResult(call.callOriginal(call.argument(0), 10) + "!"));
                gmlHooks.before(scripts.script("scr_count_arguments"), call -> call.setArgument(2, "added"));
                gmlHooks.after(scripts.script("scr_greet"), call -> call.setResult(Map.of("was", call.result())));
                gmlHooks.before(scripts.script("scr_self_hp"), call -> { stale = call; see(call.self().asStruct().get("hp"), call.argumentCount(), call.argument(4)); });
                gmlHooks.after(scripts.script("gml_GlobalScript_scr_library"), call -> { attempt(() -> stale.callOriginal()); attempt(() -> { call.skip(); return 1; }); });
                gmlHooks.before(scripts.event("obj_player_Other_10"), call -> { if (call.instance().get("pokes").asInt() == 1) call.skip(); });
                gmlHooks.after(scripts.event("obj_player_Other_10"), call -> see(call.instance().object(), call.other().equals(call.self())));
                gmlHooks.before(scripts.script("scr_echo"), call -> call.setResult(scripts.call("scr_echo", call.argument(0).asInt() + 1)));
                """));
        runner.ask("run 5");
        // The argument is a shared literal, which would compound.
        assertThat(runner.ask("get last_damage")).isEqualTo("70");
        assertThat(runner.ask("script scr_outer 5")).isEqualTo("15!");
        assertThat(runner.ask("script scr_count_arguments")).isEqualTo("3");
        assertThat(runner.gml("script", "scr_greet", "you")).isEqualTo("{\"was\":\"Hello, you\"}");
        assertThat(runner.ask("script scr_on_struct")).isEqualTo("7");
        assertThat(Integer.parseInt(runner.ask("script scr_echo 0"))).isBetween(10, 256);
        runner.gml("script", "gml_GlobalScript_scr_library");
        runner.gml("event", "--as", "obj_player", "obj_player_Other_10");
        runner.gml("event", "--as", "obj_player", "obj_player_Other_10");
        assertThat(runner.ask("player pokes")).isEqualTo("1");
        assertThat(runner.rig().said("changer"))
                .containsExactly(
                        "7 0 undefined",
                        "IllegalStateException: A call of gml_Script_scr_self_hp may be used only in the handler that receives it",
                        "IllegalStateException: A call that has been made cannot be skipped. Use hooks.before",
                        "obj_player true");
        runner.stop("changer");
        assertThat(runner.ask("get last_damage")).isEqualTo("20");
    }

    @Test
    void oneShotsFilterAndTimeOutAndNoExceptionCrosses() {
        runner.run(Runner.mod("shots").onStart("""
                java.time.Duration soon = java.time.Duration.ofMillis(100);
                gmlHooks.once().when(call -> call.argument(0).asInt() == 2).timeout(soon.multipliedBy(9000), () -> see("never"))
                        .before(scripts.script("scr_add"), call -> see("once", call.argument(0)));
                gmlHooks.once().timeout(soon, () -> see("timed out", builtins.call("abs", -1))).before(scripts.script("scr_store"), call -> see("never"));
                gmlHooks.after(scripts.script("scr_error"), call -> see("threw", call.threw(), scripts.call("scr_greet", "still")));
                gmlHooks.before(scripts.script("scr_throw"), call -> call.setArgument(0, "changed"));
                gmlHooks.before(scripts.script("scr_recurse"), call -> { call.setResult(-1); throw new IllegalStateException("mine"); });
                """));
        runner.rig().awaitLog("timed out 1");
        List.of("scr_store 1", "scr_outer 1", "scr_outer 2", "scr_outer 2")
                .forEach(call -> runner.ask("script " + call));
        assertThat(runner.ask("script scr_guarded")).isEqualTo("Variable missing not set before reading it.");
        assertThat(runner.ask("script scr_throw 1")).isEqualTo("caught changed");
        assertThat(runner.refusal("script", "scr_error")).contains("Variable missing not set");
        assertThat(runner.rig().said("shots"))
                .containsExactly("timed out 1", "once 2", "threw true Hello, still", "threw true Hello, still");
        assertThat(runner.ask("script scr_recurse 3")).isEqualTo("3");
        assertThat(runner.game().awaitMod("shots", "threw").reason())
                .contains("in its hook on gml_Script_scr_recurse", "mine");
    }
}
