package dev.hotgraft.sdl2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.spi.input.Gamepad;
import dev.hotgraft.spi.input.KeyNames;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class PadMappingTest {

    private static Gamepad read(String mapping, Map<String, Integer> joystick) {
        Gamepad state = new Gamepad();
        PadMapping.parse(mapping).addTo(state, (kind, index) -> joystick.getOrDefault("" + kind + index, 0));
        return state;
    }

    @Test
    void buttonsHatsHalfAxesAndInvertedAxesAreRead() {
        Gamepad state = read(
                "0300,a:b9,a:b0,b:b1,dpup:h0.1,dpdown:h0.4,dpleft:-a3,dpright:+a3,leftx:a0,lefty:a1~,righty:a4,platform:Linux,",
                Map.of("b1", 1, "b9", 1, "h0", 6, "a3", -32768, "a0", 32767, "a1", 32767, "a4", 3000));

        assertThat(state.buttons).containsExactlyInAnyOrder(Gamepad.Button.B, Gamepad.Button.DOWN, Gamepad.Button.LEFT);
        assertThat(List.of(state.leftX, state.leftY, state.rightY)).containsExactly(1f, -1f, 0f);
    }

    @Property(seed = "3")
    void aPadAtRestIsAtRestWhateverItsMapping(@ForAll("mappings") String mapping) {
        Gamepad state = read(mapping, Map.of());

        assertThat(state.buttons).isEmpty();
        assertThat(Math.abs(state.leftX)).isZero();
    }

    @Provide
    Arbitrary<String> mappings() {
        return Arbitraries.of(
                        ",", ",a:", ",leftx:", ",dpup:", "a", "b", "h", "0", "99999999999", ".", "~", "+", "-", ":")
                .list()
                .map(parts -> String.join("", parts));
    }

    @Test
    void keysGoByWhatIsPrintedOnThemExceptDigits() {
        assertThat(List.of(
                        Keys.of(29, 'y'), Keys.of(4, 0x444), Keys.of(35, '-'), Keys.of(73, 0x40000049), Keys.of(98, 0)))
                .containsExactly(Key.Y, Key.A, Key.DIGIT_6, Key.INSERT, Key.NUMPAD_0);
        assertThat(" `-=[]\\;',./".chars().mapToObj(KeyNames::ofCharacter).map(Key::label))
                .containsExactly(
                        "Space",
                        "Grave",
                        "Minus",
                        "Equals",
                        "LeftBracket",
                        "RightBracket",
                        "Backslash",
                        "Semicolon",
                        "Apostrophe",
                        "Comma",
                        "Period",
                        "Slash");
    }
}
