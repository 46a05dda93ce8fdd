package dev.hotgraft.overlay.imgui;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TextFieldsTest {

    @Property(seed = "13")
    void textComesBackWholeThroughSixteenBitCharacters(@ForAll("texts") String text) {
        String narrow = TextFields.narrowed(text);

        assertThat(narrow.chars()).noneMatch(letter -> Character.isSurrogate((char) (int) letter));
        assertThat(TextFields.widened(narrow)).isEqualTo(text);
        assertThat(Labels.plain(text)).doesNotContain("##");
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("a", "é", "😀", "𐀀", "$1", "\\", "#", "\uf000")
                .list()
                .map(parts -> String.join("", parts));
    }
}
