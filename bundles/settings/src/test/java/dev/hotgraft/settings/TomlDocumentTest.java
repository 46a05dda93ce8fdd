package dev.hotgraft.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TomlDocumentTest {

    private static final String FILE = "# mine\r\nname = 'x' # kept\r\n\r\n[group]\r\nnumber = 1\r\n";

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings()
                .withCharRange('\0', '\u017f')
                .withChars("\"'\\#\n\r\u2028日")
                .ofMaxLength(30);
    }

    @Property(seed = "1", tries = 300)
    void whatIsWrittenReadsBackAndTheRestIsKept(@ForAll("texts") String text, @ForAll double number) {
        Map<String, Object> changes = Map.of("name", text, "group.number", number, "other.list", List.of(text));

        TomlDocument edited = TomlDocument.parse(TomlDocument.parse(FILE)
                .with(changes, Map.of("other", List.of("Other")))
                .text());

        assertThat(edited.values()).isEqualTo(changes);
        assertThat(edited.text())
                .startsWith("# mine\r\n")
                .contains(" # kept\r\n", "# Other\r\n")
                .endsWith("\r\n");
    }

    @Property(seed = "2", tries = 500)
    void aLineOfAnyTextIsReadOrReportedAndSpoilsNoEarlierOne(@ForAll("texts") String junk) {
        TomlDocument document = TomlDocument.parse("good = 1\nbad = " + junk);

        assertThat(document.values()).containsEntry("good", 1L);
        assertThat(document.values().containsKey("bad") || !document.mistakes().isEmpty())
                .isTrue();
        assertThat(document.mistakes()).allMatch(mistake -> mistake.line() >= 2);
    }
}
