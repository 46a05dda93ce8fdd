package dev.hotgraft.gamemaker.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.gamemaker.find.NameList;
import dev.hotgraft.gamemaker.find.Routine;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
    private static final List<String> PIECES = List.of(
            "a",
            "A",
            "_",
            "1",
            "class",
            "Gml",
            "String",
            "var",
            "\"",
            "\\",
            "u0022",
            "\n",
            "*/",
            "$",
            "@",
            "é",
            "🎮",
            " ",
            "java",
            "builtins",
            "wait",
            "Object",
            "gml",
            "dev");

    private static List<String> names(Random random, int count) {
        return Stream.generate(() -> random.ints(random.nextInt(4), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining()))
                .limit(count)
                .distinct()
                .toList();
    }

    private static Set<Object> constantsOf(Class<?> type) throws IllegalAccessException {
        Set<Object> values = new HashSet<>();
        for (Field field : type.getFields()) {
            values.add(field.get(null));
        }
        return values;
    }

    private static List<String> withoutAnonymous(List<String> names) {
        return names.stream().filter(name -> !name.contains("@")).toList();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anyNamesCompileAndKeepTheirText(long seed, @TempDir Path folder) throws Exception {
        Random random = new Random(seed);
        List<String> scripts = names(random, 1500);
        Map<String, List<String>> variables = new TreeMap<>();
        Stream.concat(PIECES.stream(), names(random, 40).stream())
                .forEach(object -> variables.put(object, names(random, 20)));
        Library library = new Library(new SourceFolder(folder.resolve("gml")));
        library.constants("GmlScripts", "Scripts.", NameList.of(scripts));
        library.variables(variables);
        library.builtins(names(random, 600).stream()
                .map(name -> new Routine(name, 0, random.nextInt(-1, 4)))
                .toList());

        String[] sources;
        try (Stream<Path> files = Files.list(folder.resolve("gml"))) {
            sources = files.map(Path::toString).toArray(String[]::new);
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, sources))
                .isZero();
        try (URLClassLoader compiled =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat(constantsOf(compiled.loadClass("gml.GmlScripts")))
                    .isEqualTo(Set.copyOf(withoutAnonymous(scripts)));
            assertThat(constantsOf(compiled.loadClass("gml.GmlVariables$java")))
                    .containsAll(withoutAnonymous(variables.get("java")));
        }
    }

    private static int written(Path folder, String... names) throws IOException {
        SourceFolder sources = new SourceFolder(folder);
        new Library(sources).constants("GmlRooms", "Rooms.", NameList.of(List.of(names)));
        return sources.finish();
    }

    @Test
    void aTypeIsWrittenAgainIfItsNamesChangeOrAFileIsGone(@TempDir Path folder) throws IOException {
        String[] many =
                IntStream.range(0, 20_000).mapToObj(number -> "room" + number).toArray(String[]::new);
        assertThat(written(folder, many)).isOne();
        assertThat(written(folder, many)).isZero();
        Files.delete(folder.resolve("GmlRooms1.java"));
        assertThat(written(folder, many)).isOne();
        assertThat(written(folder, "one")).isOne();
        assertThat(folder.resolve("GmlRooms1.java")).doesNotExist();
        assertThat(written(folder, many)).isOne();
    }
}
