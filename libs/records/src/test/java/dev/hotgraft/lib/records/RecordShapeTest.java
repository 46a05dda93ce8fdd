package dev.hotgraft.lib.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.settings.Range;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RecordShapeTest {

    record Inner(float ratio, KeyBinding key) {}

    record Outer(@Range(min = 0, max = 9) int small, long big, List<Key> keys, Inner inner) {}

    record Loop(Loop next) {}

    record Odd(Map<String, String> table) {}

    private static final Outer DEFAULTS = new Outer(1, 2, List.of(), new Inner(0.1f, KeyBinding.of(Key.NONE)));

    private final RecordShape<Outer> shape = RecordShape.of(DEFAULTS);

    @Property(seed = "1", tries = 300)
    void aRecordSurvivesBeingFlattened(
            @ForAll long big,
            @ForAll float ratio,
            @ForAll List<Key> keys,
            @ForAll Key key,
            @ForAll boolean ctrl,
            @ForAll boolean alt) {
        Outer record = new Outer(9, big, keys, new Inner(ratio, new KeyBinding(key, ctrl, !alt, alt)));

        assertThat(shape.build(List.of(shape.flatten(record)))).isEqualTo(record);
    }

    @Test
    void aValueThatDoesNotFitComesFromTheNextSource() {
        for (Object unfit : List.of(10L, -1L, 1.5, "1", 1L << 32, Double.NaN, List.of())) {
            assertThat(shape.build(List.of(Map.of("small", unfit, "big", 7.0), shape.flatten(DEFAULTS))))
                    .isEqualTo(new Outer(1, 7, List.of(), DEFAULTS.inner()));
        }
    }

    @Test
    void aFloatIsSavedAsItWasWritten() {
        assertThat(shape.flatten(DEFAULTS)).containsEntry("inner.ratio", 0.1);
    }

    @Test
    void whatCannotBeSavedIsNamed() {
        assertThatThrownBy(() -> RecordShape.of(new Loop(null))).hasMessageContaining("Loop.next");
        assertThatThrownBy(() -> RecordShape.of(new Odd(Map.of()))).hasMessageContaining("Odd.table");
        assertThatThrownBy(() -> shape.flatten(new Outer(10, 0, List.of(), DEFAULTS.inner())))
                .hasMessage("small is 10, but must be a whole number from 0 to 9");
        assertThatThrownBy(() -> shape.flatten(new Outer(1, 0, List.of(), null)))
                .hasMessage("inner must not be null");
    }
}
