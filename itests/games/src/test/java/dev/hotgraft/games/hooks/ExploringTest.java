package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell's and the overlay's ways to find out what a game does. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class ExploringTest {

    private static JsonObject read(Path file) {
        return JsonParser.parseString(Io.read(file)).getAsJsonObject();
    }

    private static List<String> column(JsonElement rows, String name) {
        return rows.getAsJsonArray().asList().stream()
                .map(row -> row.getAsJsonObject().get(name).getAsString())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"trace", "trace --java"})
    void aTraceCountsEveryThreadsCallsAndIsWrittenWhenTheGameEndsInsideAHandler(String command, Rig rig) {
        rig.add(Arena.mod("wrapper", "hooks.around(one(\"leave\"), next -> status -> next.call(status + 1));"));
        Game game = Arena.play(rig);
        String code = game.ask("bytes sum");
        game.ctl(command + " --out first.json su?");
        game.ask("repeat sum 3");
        assertThat(game.tryCtl("trace", "--out", "other.json", "*").err()).contains("A trace is running");
        game.ctl("trace", "--stop");

        assertThat(read(rig.folder().resolve("first.json")).toString())
                .isEqualTo("{\"calls\":{\"sum\":300000},\"refused\":{}}");
        assertThat(game.ask("bytes sum")).isEqualTo(code);

        game.ctl(command + " --out 'all calls/second.json' *");
        game.ask("call sum 1 1");
        game.process().tell("call leave 4");
        assertThat(game.process().finish().status()).isEqualTo(5);

        JsonObject report = read(rig.folder().resolve("all calls/second.json"));
        assertThat(Stream.of("sum", "leave", "neighbour")
                        .map(name -> report.getAsJsonObject("calls").get(name).getAsInt()))
                .containsExactly(1, 1, 0);
        assertThat(report.getAsJsonObject("refused").get("cramped_ret").getAsString())
                .contains("too short");
    }

    @Test
    void theProfilerReadsEachSlotAgainstTheFramesBesideALiveHook(Rig rig) {
        Arena.tickByProfile(rig);
        Game game = Arena.play(rig);
        String vptr = game.ask("vptr");
        rig.add(
                Arena.mod(
                        "beside",
                        "hooks.constant(symbols.vtableOf(memory.pointerAt(symbols.address(\"actors\"))).method(2, Two.class), 9);"));
        game.ctl("reload");

        JsonElement slots = game.ctl("profile", "*actors", "1");

        assertThat(String.join(",", column(slots, "cadence")))
                .matches(",,,every frame,3 times a frame,in \\d\\d?% of frames,");
        assertThat(column(slots, "place").get(2))
                .matches("arena(.exe)?\\+0x\\w+ \\(game::Monster::damage\\(long( long)?\\)\\)");
        assertThat(column(game.ctl("vtable", "game::Monster"), "place")).isEqualTo(column(slots, "place"));
        assertThat(game.tryCtl("profile", "*actors", "61").err()).contains("1 to 60 seconds");

        Child waiting = rig.start(rig.command("ctl", "--home", rig.home().toString(), "profile", "*actors", "60"));
        Await.value("the profile", () -> game.status("hooks").getAsInt(), hooks -> hooks > 7);
        assertThat(game.ask("damage")).isEqualTo("9 2 100");
        assertThat(column(game.ctl("profile", "--stop"), "cadence").get(2)).isEqualTo("once");
        assertThat(waiting.finish().orFail().out()).contains("once");
        game.ctl("disable", "beside");
        assertThat(game.ask("vptr")).isEqualTo(vptr);
    }

    @Test
    void anAddressLeadsToItsPlaceCodeCallersCallsAndSignature(Rig rig) {
        rig.add(Arena.mod("hooked", "hooks.count(one(\"plain_leaf\"));"));
        Game game = Arena.play(rig);
        JsonObject place = game.ctl("where", "less_branch").getAsJsonObject();

        for (String form :
                List.of(place.get("address").getAsString(), place.get("place").getAsString(), "less+3")) {
            assertThat(game.ctl("where", form)).isEqualTo(place);
        }
        assertThat(column(game.ctl("disassemble", "plain_leaf"), "instruction"))
                .containsExactly("lea rax, [" + (rig.isWindows() ? "rcx" : "rdi") + "+0x1000]", "ret");
        assertThat(column(game.ctl("disassemble", "load_level"), "refersTo"))
                .contains("\"Cannot load the level called %s\"");
        assertThat(game.ctl("callers", "plain_leaf").toString())
                .matches("\\[\"arena(.exe)?\\+0x\\w+ \\(go_between\\)\"]");

        String signature = game.ctl("signature", "opens_with_compare").getAsString();
        assertThat(signature).startsWith("83 3D");
        assertThat(column(game.ctl("find", "bytes", signature), "place"))
                .singleElement()
                .asString()
                .contains("(opens_with_compare)");
        assertThat(game.ctl("find", "bytes", signature.substring(0, signature.length() - 3))
                        .getAsJsonArray())
                .hasSizeGreaterThan(1);
        assertThat(column(game.ctl("find", "text", "the level"), "place"))
                .singleElement()
                .asString()
                .contains("(load_level)");

        game.ask("workers sum 1");
        JsonElement calls = game.ctl("watch", "sum");
        assertThat(calls.getAsJsonArray())
                .hasSize(10)
                .allMatch(call -> call.toString().contains("\"integers\":[\"1\",\"1\",\"0\""));
        assertThat(game.tryCtl("where", "nothing").err()).contains("looked for the symbol nothing");
        assertThat(game.tryCtl("disassemble", "0x10").err()).contains("no memory at 0x10");
    }
}
