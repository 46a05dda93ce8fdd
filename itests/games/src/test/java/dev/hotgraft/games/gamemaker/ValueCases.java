package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import org.junit.jupiter.api.Test;

abstract class ValueCases {
    final Runner runner = OneGame.runner;

    @Test
    void everyKindGoesInAndComesBack() {
        assertThat(runner.run(Runner.mod("kinds").onStart("""
                        for (Object value : Arrays.asList(1.5, 7, Long.MAX_VALUE, new GmlValue.Int32(-3), true, null, "żółć 🎮", "x".repeat(200), new GmlValue.Handle(0x08000001, 9))) {
                            GmlValue back = scripts.call("scr_echo", value);
                            see(back.getClass().getSimpleName(), back.toString().replace("x".repeat(200), "long"));
                        }
                        GmlStruct made = scripts.call("scr_make_struct").asStruct();
                        made.set("deep", Map.of("list", List.of(1, "two")));
                        see(new TreeSet<>(made.names()), made.get("text"), made.has("b"), made.get("b"), made.get("deep").asStruct().get("list").asArray().toList());
                        GmlArray array = gmlValues.newArray(1, "a");
                        array.add(made);
                        see(array.length(), array.get(2).equals(made), scripts.call("scr_echo", array).equals(array));
                        attempt(() -> array.get(3));
                        attempt(() -> array.get(1).asDouble());
                        attempt(() -> scripts.call("scr_echo", "first", new Object()));
                        attempt(() -> scripts.call("scr_echo", new GmlValue.Opaque(1, 8)));
                        see(instances.object("obj_player").first().get().get("on_hit").asStruct().isMethod());
                        DsMap map = gmlValues.newMap();
                        map.set("k", "v"); map.set(2, array); map.set(3, 3); map.remove(3);
                        see(map.size(), map.get("k"), map.has(3), map.keys().stream().map(Object::toString).sorted().toList());
                        DsList list = gmlValues.newList();
                        list.add("a"); list.add("b"); list.set(1, 5); list.remove(0);
                        see(gmlValues.list(list.handle()).get(0), list.size());
                        list.destroy();
                        attempt(list::size);
                        attempt(() -> gmlValues.map(new GmlValue.Real(77)));
                        """)))
                .containsExactly(
                        "Real 1.5",
                        "Real 7",
                        "Int64 9223372036854775807",
                        "Int32 -3",
                        "Bool true",
                        "Undefined undefined",
                        "Text żółć 🎮",
                        "Text long",
                        "Handle ref 9",
                        "[a, deep, list, text] fresh false undefined [1, two]",
                        "3 true true",
                        "IndexOutOfBoundsException: Index 3 out of bounds for length 3",
                        "IllegalStateException: The value is \"a\", and not a number",
                        "IllegalArgumentException: The game cannot take a java.lang.Object. Give a number, a Boolean, a String, a List, a Map, or a value that it has returned",
                        "IllegalArgumentException: The game cannot take Opaque[kind=1, bits=8]. Give a number, a Boolean, a String, a List, a Map, or a value that it has returned",
                        "true",
                        "2 v false [2, k]",
                        "5 1",
                        "IllegalStateException: The data structure has been destroyed",
                        "IllegalArgumentException: The game has no ds_map with the handle 77");
    }

    @Test
    void keptValuesOutlastARestartAndGoWithTheirMod() {
        String before = runner.ask("live");
        runner.run(Runner.mod("keeper")
                .with("GmlArray kept, pooled; GmlStruct struct;")
                .onStart("""
                kept = scripts.call("scr_make_array", 2).asArray().keep();
                struct = scripts.call("scr_make_struct").asStruct().keep();
                pooled = scripts.call("scr_make_array", 1).asArray();
                gmlValues.newMap().set("private", kept);
                builtins.call("gc_collect");
                see(pooled.get(0));
                gmlHooks.before(scripts.script("scr_add"), call -> {
                    attempt(() -> kept.toList() + " " + struct.get("text"));
                    attempt(() -> pooled.length());
                });
                """));
        runner.ask("restart");
        runner.ask("run 3");
        runner.ask("script scr_outer 1");
        assertThat(runner.rig().said("keeper"))
                .containsExactly(
                        "item 0",
                        "[item 0, item 1] fresh",
                        "IllegalStateException: The value has been released. Call keep() on one that is needed after its frame");
        runner.stop("keeper");
        Await.value("all to be as before", () -> runner.ask("live"), before::equals);
    }

    @Test
    void aGameThatDestroysAllMapsLosesKeptValuesButNeverReadsThem() {
        runner.run(Runner.mod("loser").with("GmlArray kept; DsMap map;").onStart("""
                kept = scripts.call("scr_make_array", 2).asArray().keep();
                map = gmlValues.newMap();
                gmlHooks.before(scripts.script("scr_add"), call -> { attempt(kept::length); attempt(map::size); see(scripts.call("scr_names").asArray().get(0)); });
                """));
        runner.ask("destroy-maps");
        runner.ask("run 2");
        runner.ask("script scr_outer 1");
        assertThat(runner.rig().said("loser"))
                .containsExactly(
                        "IllegalStateException: The game has destroyed the container that kept this value, so it may be gone. Get it anew",
                        "IllegalStateException: The data structure has been destroyed",
                        "Grace");
        String live = runner.ask("live");
        runner.stop("loser");
        assertThat(runner.ask("live")).contains(live.replaceAll(".*( maps=\\d+).*", "$1"));
    }

    @Test
    void aHundredThousandFramesOfStringsAndArraysLeaveNothing() {
        runner.run(Runner.mod("churn")
                .with("long frames;")
                .onStart("""
                        gmlHooks.after(scripts.script("scr_names"), call -> call.setResult(List.of(call.result().asArray().get(0) + "!")));
                        """)
                .onFrame("""
                        GmlValue greeting = scripts.call("scr_greet", "frame " + frames++);
                        scripts.call("scr_store", scripts.call("scr_make_array", 2).asArray().get(1) + "" + greeting);
                        scripts.call("scr_overwrite_argument", "mine");
                        """)
                .onStop("see(frames >= 100_000);"));
        runner.ask("run 200");
        String before = runner.ask("live");
        runner.ask("run 100000");
        assertThat(runner.ask("live")).isEqualTo(before);
        assertThat(Integer.parseInt(runner.status("gmlLentStrings"))).isLessThan(5);
        runner.stop("churn");
        assertThat(runner.rig().said("churn")).containsExactly("true");
    }
}
