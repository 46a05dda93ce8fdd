package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code hotgraft symbols}, against binutils and against a linker's own map. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class SymbolsCommandTest {
    private static final String WINDOWS_GAME = Arena.FOLDER.resolve("game.exe").toString();

    private record Row(String name, long address, String kind) {}

    private static List<Row> list(Rig rig, String... arguments) {
        String[] command = Stream.concat(Stream.of("symbols", "--json"), Stream.of(arguments))
                .toArray(String[]::new);
        Outcome outcome = rig.hotgraft(command).orFail();
        assertThat(outcome.err()).isEmpty();
        return List.of(new Gson().fromJson(outcome.out(), Row[].class));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/usr/games/dsda-doom", "/usr/lib/x86_64-linux-gnu/libstdc++.so.6", "bare"})
    void anElfFileHasTheFunctionsAndImportsThatReadelfShows(String name, Rig rig) {
        String file = Arena.FOLDER.resolve(name).toString();
        List<String[]> table = rig.start(List.of("readelf", "--wide", "--syms", file))
                .finish()
                .out()
                .lines()
                .map(line -> line.strip().split("\\s+"))
                .filter(row -> row.length > 7 && row[0].matches("\\d+:"))
                .toList();
        List<Row> rows = list(rig, file);

        assertThat(Set.copyOf(rows))
                .containsAll(table.stream()
                        .filter(row -> row[3].equals("FUNC") && !row[6].equals("UND"))
                        .map(row -> new Row(row[7].split("@")[0], Long.parseLong(row[1], 16), "function"))
                        .collect(Collectors.toSet()));
        assertThat(rows.stream()
                        .filter(row -> row.kind().equals("import"))
                        .map(Row::name)
                        .collect(Collectors.toSet()))
                .isNotEmpty()
                .isEqualTo(table.stream()
                        .filter(row -> row[6].equals("UND"))
                        .map(row -> row[7].split("@")[0])
                        .collect(Collectors.toSet()));
    }

    @Test
    void aPeFileHasItsExportsSymbolsImportsAndClasses(Rig rig) {
        String map = Io.read(Arena.FOLDER.resolve("game.map"));
        ToLongFunction<String> rvaOf = name -> Long.parseLong(
                Pattern.compile(" " + Pattern.quote(name) + " +000000014(\\w{7})")
                        .matcher(map)
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1),
                16);
        String damage = "?damage@Monster@game@@UEAAHH@Z";

        assertThat(list(rig, WINDOWS_GAME))
                .contains(
                        new Row(damage, rvaOf.applyAsLong(damage), "function"),
                        new Row("unexported_start", rvaOf.applyAsLong("unexported_start"), "function"),
                        new Row("actors", rvaOf.applyAsLong("actors"), "data"),
                        new Row("engine_start", rvaOf.applyAsLong("__imp_engine_start"), "import"));
        assertThat(list(rig, Arena.FOLDER.resolve("engine.dll").toString()))
                .containsExactly(new Row("engine_start", 0x1000, "function"));
        assertThat(list(rig, WINDOWS_GAME, "game::Monster::d*"))
                .extracting(Row::name)
                .containsExactly(damage);
        assertThat(list(rig, "--classes", WINDOWS_GAME))
                .containsExactly(
                        new Row("game::Monster", rvaOf.applyAsLong("??_7Monster@game@@6BActor@1@@"), "vtable"),
                        new Row("game::Monster", rvaOf.applyAsLong("??_7Monster@game@@6BNamed@1@@"), "vtable+8"),
                        new Row(
                                "game::Pool<game::Monster *, 16>",
                                rvaOf.applyAsLong("??_7?$Pool@PEAUMonster@game@@$0BA@@game@@6B@"),
                                "vtable"));
    }

    @Test
    void whatIsNoGameIsRefusedWithTheReason(Rig rig) {
        Path script = rig.folder().resolve("start.sh");
        Io.write(script, "#!/bin/sh\n");
        Map<Path, String> reasons = Map.of(
                script,
                "neither an ELF nor a PE file",
                Arena.FOLDER.resolve("standin32"),
                "not a 64-bit file",
                rig.folder(),
                "There is no file");

        reasons.forEach((file, reason) -> {
            Outcome outcome = rig.hotgraft("symbols", "--json", file.toString());
            assertThat(List.of(outcome.status(), outcome.out())).containsExactly(1, "");
            assertThat(outcome.err()).contains(reason);
        });
    }
}
