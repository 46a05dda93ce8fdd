package dev.hotgraft.lib.binary.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotgraft.lib.binary.Region;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternScanTest {

    private static List<Long> naive(String[] pattern, List<Region> regions) {
        List<Long> matches = new ArrayList<>();
        for (Region region : regions) {
            for (int start = 0; start + pattern.length <= region.bytes().limit(); start++) {
                boolean same = true;
                for (int i = 0; same && i < 2 * pattern.length; i++) {
                    char digit = pattern[i / 2].charAt(i % 2);
                    same = digit == '?'
                            || Character.digit(digit, 16)
                                    == (region.bytes().get(start + i / 2) >> (i % 2 == 0 ? 4 : 0) & 15);
                }
                if (same) {
                    matches.add(region.offset() + start);
                }
            }
        }
        return matches;
    }

    /** Few different bytes make for many matches, also across the ends of chunks and at those of regions. */
    @Property(seed = "1", tries = 120)
    void findsWhatANaiveScanDoes(@ForAll long seed) {
        Random random = new Random(seed);
        List<Region> regions = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            byte[] bytes =
                    new byte[random.nextBoolean() ? random.nextInt(1, 40) : Chunk.WORDS * 4 + random.nextInt(-5, 3000)];
            int kinds = random.nextInt(2, 9);
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = (byte) (random.nextInt(kinds) * 0x27);
            }
            regions.add(new Region("", i * 100_003L, ByteBuffer.wrap(bytes), true));
        }
        List<String[]> patterns = Stream.generate(
                        () -> patternFrom(regions.get(random.nextInt(2)).bytes(), random))
                .limit(20)
                .toList();

        List<List<Long>> found = PatternScan.find(
                patterns.stream()
                        .map(bytes -> BytePattern.parse(String.join(" ", bytes)))
                        .toList(),
                regions);

        assertThat(found)
                .isEqualTo(patterns.stream()
                        .map(pattern -> naive(pattern, regions))
                        .toList())
                .noneMatch(List::isEmpty);
    }

    private static String[] patternFrom(ByteBuffer bytes, Random random) {
        int length = random.nextInt(1, Math.min(bytes.limit(), 24) + 1);
        int last = bytes.limit() - length;
        int start = Math.clamp(
                List.of(0, last, Chunk.WORDS * 4 - random.nextInt(length + 1), random.nextInt(last + 1))
                        .get(random.nextInt(4)),
                0,
                last);
        char[] digits =
                HexFormat.of().formatHex(bytes.array(), start, start + length).toCharArray();
        double open = random.nextDouble();
        int given = random.nextInt(digits.length);
        for (int i = 0; i < digits.length; i++) {
            boolean likeItsOtherHalf = i % 2 == 1 && random.nextInt(5) > 0;
            digits[i] = i != given && (likeItsOtherHalf ? digits[i - 1] == '?' : random.nextDouble() < open)
                    ? '?'
                    : digits[i];
        }
        return new String(digits).split("(?<=\\G..)");
    }

    @Test
    void aLargeScanIsSharedOutAndLosesNothing() {
        byte[] bytes = new byte[48 << 20];
        List<Long> planted =
                LongStream.range(0, 3000).map(i -> i * 16_381 + 5).boxed().toList();
        planted.forEach(at -> System.arraycopy(new byte[] {1, 2, 3, 4, 5}, 0, bytes, at.intValue(), 5));

        assertThat(PatternScan.find(
                        List.of(BytePattern.parse("01 02 ? 04 05")),
                        List.of(new Region("", 0, ByteBuffer.wrap(bytes), true))))
                .containsExactly(planted);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "48 8B ?? 0F",
                "488b??0f",
                " 48\t8b ? 0f\r\n",
                "0x48, 0x8B, ??, 0x0F",
                "\\x48\\x8B??\\x0F",
                "48\u00a08B ?? 0F"
            })
    void aSignatureMayBeWrittenInAnyOfTheUsualWays(String text) {
        BytePattern pattern = BytePattern.parse(text);

        assertThat(pattern.length()).isEqualTo(4);
        assertThat(pattern.matches(ByteBuffer.wrap(HexFormat.of().parseHex("488b770f")), 0))
                .isTrue();
        assertThat(pattern.matches(ByteBuffer.wrap(HexFormat.of().parseHex("488b771f")), 0))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "'', matches everywhere",
        "?? ??, matches everywhere",
        "48 8, where a byte",
        "48 xx, where a byte",
        "E8 [?? ??], 2 bytes in brackets",
        "^ E8 [??], one ^",
        "E8 ]??[, one ^"
    })
    void aMistakeInASignatureIsNamed(String text, String mistake) {
        assertThatThrownBy(() -> BytePattern.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(mistake);
    }
}
