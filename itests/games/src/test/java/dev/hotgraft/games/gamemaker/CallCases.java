package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

abstract class CallCases {
    final Runner runner = OneGame.runner;

    @Test
    void codeRunsByNameAndAsAnyInstance() {
        assertThat(runner.run(Runner.mod("calls")
                        .with("@Reference InstanceCalls proved;")
                        .onStart("""
                        Instance player = instances.object("obj_player").first().get();
                        GmlObject enemies = instances.object("obj_enemy_big");
                        Instance enemy = enemies.instances().get(2);
                        see(scripts.call("scr_add", 2, 3), scripts.call("scr_count_arguments"), scripts.call("scr_count_arguments", 1, 2, 3), scripts.call("scr_tiny"), scripts.call("gml_GlobalScript_scr_library"));
                        see(scripts.script("scr_self_hp").as(enemy).call(), scripts.script("scr_other_hp").as(enemy, player).call(), scripts.script("scr_self_hp").as(scripts.call("scr_echo", Map.of("hp", 4))).call());
                        scripts.event("obj_player", "Other_10").run(player, enemy);
                        see(player.get("pokes"), instances.of(player.get("poked_by")).get().equals(enemy), instances.byId(enemy.id()).get().get("x"), instances.byId(1), instances.byId(999999));
                        see(enemies.parent().get(), enemies.parent().get().parent(), instances.object("obj_actor").count(), enemy.object(), instances.all().size(), instances.objects().size());
                        see(builtins.get("clamp").number(9, 1, 5), builtins.call("string_upper", "é a"), builtins.get("place_free").as(player).call(900, 9).asBoolean());
                        gmlValues.globals().set("score", 12);
                        see(gmlValues.globals().get("score"), gmlValues.globals().get("none"), gmlValues.globals().names().contains("title"), player.names().contains("hp"));
                        attempt(() -> builtins.call("place_free", 1, 1));
                        attempt(() -> builtins.call("clamp", 1));
                        attempt(() -> builtins.get("abs").number(1, 2));
                        attempt(() -> builtins.get("string").number(1));
                        attempt(() -> scripts.call("scr_dmage"));
                        attempt(() -> instances.object("snd_music"));
                        Script asEnemy = scripts.script("scr_self_hp").as(enemy);
                        builtins.call("instance_destroy", enemy);
                        builtins.call("instance_create_depth", 1, 1, 0, enemies);
                        attempt(() -> { try { return asEnemy.call(); } catch (IllegalStateException e) { return e.getMessage().replace("" + enemy.id(), "N"); } });
                        builtins.call("instance_deactivate_object", player);
                        see(player.exists(), enemy.exists());
                        Thread elsewhere = new Thread(() -> attempt(() -> builtins.call("abs", 1)), "elsewhere");
                        elsewhere.start(); elsewhere.join();
                        """)))
                .containsExactly(
                        "5 0 3 undefined undefined",
                        "30 100 4",
                        "1 true 200 Optional.empty Optional.empty",
                        "obj_actor Optional.empty 4 obj_enemy_big 6 106",
                        "5.0 é A true",
                        "12 undefined true true",
                        "IllegalArgumentException: place_free acts on the instance that calls it. Name one with as(instance), or --as in the shell",
                        "IllegalArgumentException: clamp takes 3 arguments, and was given 1",
                        "IllegalArgumentException: abs takes 1 argument, and was given 2",
                        "IllegalStateException: string has returned something that is not a number. Use call()",
                        "MissingSymbolException: it needs the script scr_dmage, which the game does not have. It has scr_damage",
                        "MissingSymbolException: it needs the object snd_music, which the game does not have",
                        "The instance N has been destroyed or deactivated. Ask exists() first",
                        "false false",
                        "WrongThreadException: GML was used on the thread \"elsewhere\". Use it in a frame listener or a hook handler, or through GameThread.execute");
    }

    @Test
    void errorsArriveAsExceptionsAndLeaveTheRunnerSound() {
        String before = runner.ask("live");
        List<String> said = runner.run(
                Runner.mod("errors").with("int frames;").onFrame("frames++;").onStart("""
                try { scripts.call("scr_error"); } catch (GmlException e) { see(e.getMessage(), e.gmlStack().size() >= 2, e.gmlStack().getLast().contains("scr_error")); }
                attempt(() -> scripts.call("scr_throw", "my text"));
                attempt(() -> scripts.call("scr_throw", Map.of("message", "my struct")));
                attempt(() -> scripts.call("scr_throw", scripts.call("scr_greet", "x")));
                attempt(() -> scripts.call("scr_rethrow"));
                attempt(() -> scripts.call("scr_bad_index"));
                attempt(() -> scripts.call("scr_foreign"));
                attempt(() -> scripts.call("scr_guarded"));
                attempt(() -> scripts.call("scr_present") + " " + frames);
                attempt(() -> builtins.call("array_get", List.of(1), 4));
                attempt(() -> scripts.call("scr_crash"));
                """));
        assertThat(said.subList(0, 9))
                .containsExactly(
                        "Variable missing not set before reading it. true true",
                        "GmlException: scr_throw threw: my text",
                        "GmlException: my struct",
                        "GmlException: scr_throw threw: Hello, x",
                        "GmlException: scr_rethrow threw: thrown again",
                        "GmlException: Variable Index [5] out of range [2]",
                        "GameException: The game threw SaveFileError in scr_foreign",
                        "Variable missing not set before reading it.",
                        "undefined 0");
        assertThat(said.get(9)).startsWith("GmlException:").contains("out of range");
        assertThat(said.get(10))
                .startsWith("GameException: The game crashed in scr_crash")
                .contains("The game may be damaged");
        runner.frames(2);
        assertThat(runner.ask("live")).isEqualTo(before);
    }

    @Test
    void theShellCallsReadsAndSets() {
        assertThat(runner.game().ctl("gml", "script", "scr_add", "-2", "0.5").toString())
                .isEqualTo("-1.5");
        String nested = "{\"a\":[1,null,\"2\",true],\"b\":null,\"c\":9007199254740993}";
        assertThat(runner.gml("script", "scr_echo", nested)).isEqualTo(nested);
        assertThat(runner.gml("script", "scr_greet", "two words; $x")).isEqualTo("\"Hello, two words; $x\"");
        assertThat(runner.gml("script", "--as", "obj_player", "scr_self_hp")).isEqualTo("100");
        assertThat(runner.gml("event", "--as", "obj_player", "obj_player_Other_10"))
                .isEqualTo("null");
        assertThat(runner.gml("builtin", "buffer_get_size", runner.gml("builtin", "buffer_create", "8", "1", "1")))
                .isEqualTo("8");
        assertThat(runner.gml("set", "obj_player", "stats.level", "9")).isEqualTo("9");
        assertThat(runner.gml("get", "obj_player"))
                .contains("\"pokes\":1", "\"stats\":{\"level\":9}", "\"on_hit\":\"<method>\"");
        assertThat(runner.gml("get", "obj_player", "items.1")).isEqualTo("\"two\"");
        runner.gml("set", "global", "title", "\"12\"");
        assertThat(runner.gml("builtin", "typeof", runner.gml("get", "global", "title")))
                .isEqualTo("\"string\"");
        assertThat(runner.gml("builtin", "object_get_name", "{\"$asset\":\"obj_hud\"}"))
                .isEqualTo("\"obj_hud\"");
        assertThat(runner.game().shell("gml script scr_echo '[1,\"a\"]'").toString())
                .isEqualTo("[1,\"a\"]");
        assertThat(runner.game().shell("gml script scr_add -1 2.5").toString()).isEqualTo("1.5");
        assertThat(runner.gml("count", "obj_actor")).isEqualTo("4");
        assertThat(runner.gml("instances", "obj_player")).contains("\"object\":\"obj_player\",\"x\":100");
        assertThat(runner.gml("names", "scripts", "scr_make_*"))
                .contains("scr_make_array", "scr_make_struct")
                .doesNotContain("scr_add");
        int before = Integer.parseInt(runner.ask("frames"));
        runner.frames(5);
        assertThat(Integer.parseInt(runner.ask("frames"))).isGreaterThanOrEqualTo(before + 5);
        assertThat(runner.refusal("script", "scr_error")).contains("Variable missing not set", "\n  at ");
    }
}
