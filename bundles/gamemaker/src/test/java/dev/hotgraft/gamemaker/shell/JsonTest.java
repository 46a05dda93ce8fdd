package dev.hotgraft.gamemaker.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.hotgraft.api.gamemaker.GmlValue;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    private static Object parse(String word) {
        return Json.parse(word, GmlValue.Text::new);
    }

    private static Object value(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 6)) {
            case 0 -> random.nextGaussian() * 1e6;
            case 1 -> random.nextBoolean();
            case 2 -> random.nextLong(1L << 53, Long.MAX_VALUE);
            case 3 -> random.ints(3, 1, 300).mapToObj(Character::toString).collect(Collectors.joining());
            case 4 ->
                Stream.generate(() -> value(random, depth - 1))
                        .limit(random.nextInt(3))
                        .toList();
            default -> Map.of("k" + random.nextInt(), value(random, depth - 1));
        };
    }

    @Test
    void whatAnotherLibraryWritesIsReadAsItWas() {
        Random random = new Random(6);
        for (int i = 0; i < 2000; i++) {
            Object value = value(random, 3);
            assertThat(parse(new Gson().toJson(value))).isEqualTo(value);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hello", "", "1 2", "1,5", "007", "NaN", "it's", "true story", "C:\\new", "TRUE"})
    void anyOtherWordIsText(String word) {
        assertThat(parse(word)).isEqualTo(word);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1,", "{a:1}", "\"open", "[1] 2", "['a']"})
    void brokenJsonIsRefused(String word) {
        assertThatThrownBy(() -> parse(word)).hasMessageContaining("is not valid JSON");
    }
}
