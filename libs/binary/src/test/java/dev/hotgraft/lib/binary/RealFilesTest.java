package dev.hotgraft.lib.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What is worked out from the bytes of real libraries, against the names that those happen to have. */
class RealFilesTest {
    private static final Path JAVA_LIBRARY = Path.of(System.getProperty("java.home"), "lib/libjava.so");

    @Test
    void theVtableOfEachExportedClassIsFoundByItsShape() throws IOException {
        Binary file = Binary.open(Path.of("/usr/lib/x86_64-linux-gnu/libstdc++.so.6"));
        Map<String, List<ClassTable>> found = file.classTables().stream()
                .filter(table -> table.subobject() == 0)
                .collect(Collectors.groupingBy(ClassTable::typeName));
        List<Symbol> named = file.symbols().stream()
                .filter(symbol -> symbol.name().startsWith("_ZTV"))
                .toList();

        assertThat(named)
                .hasSizeGreaterThan(100)
                .allSatisfy(symbol -> assertThat(found.get(symbol.name().substring(4)))
                        .as(symbol.name())
                        .singleElement()
                        .matches(table ->
                                table.offset() > symbol.offset() && table.offset() < symbol.offset() + symbol.size()));
    }

    @Test
    void theUnwindTablesGiveEachFunctionItsSize() throws IOException {
        Binary file = Binary.open(JAVA_LIBRARY);

        assertThat(file.symbols().stream().filter(symbol -> symbol.name().startsWith("Java_")))
                .hasSizeGreaterThan(100)
                .allSatisfy(symbol -> assertThat(file.functionAround(symbol.offset() + symbol.size() - 1))
                        .contains(new Binary.Extent(symbol.offset(), symbol.offset() + symbol.size())));
    }

    @Test
    void eachKindOfMapGivesTheSameNames() throws IOException {
        Binary file = Binary.open(JAVA_LIBRARY);
        long function = file.find("JNU_ThrowByName").getFirst().offset();
        long text = file.sectionOffset(".text").orElseThrow();
        List<String> maps = List.of(
                "\"Name\",\"Location\",\"Type\",\"Namespace\"\r\n\"hurt\",\"%08x\",\"Function\",\"Player\"\r\n"
                        .formatted(function + 0x100000),
                "sep=;\nLOCATION; name ;Function Size\n%x;Player::hurt;12\n".formatted(function + 0x100000),
                "# A comment\nPlayer::hurt 0x%x f\n".formatted(function),
                " Start  Length  Name  Class\n 0005:00000000 000001000H .text  CODE\n\n Address  Publics by Value\n\n 0005:%08X  Player::hurt\n"
                        .formatted(function - text),
                " 0005:%016X 000001000H .text  CODE\n Address  Publics by Value\n 0005:%016X  Player::hurt\n"
                        .formatted(text, function));

        for (String map : maps) {
            assertThat(NameMap.parse(map, file))
                    .as(map)
                    .containsExactly(new Symbol("Player::hurt", function, 0, Symbol.Kind.FUNCTION));
        }
        assertThat(NameMap.parse("caseD_1 %x".formatted(function + 1), file))
                .extracting(Symbol::kind)
                .containsExactly(Symbol.Kind.DATA);
        assertThatThrownBy(() -> NameMap.parse("<html>", file)).hasMessageContaining("Export Ghidra's symbol table");
    }

    @Property(seed = "1", tries = 300)
    void aDamagedFileGivesResultsOrAClearError(@ForAll long seed) throws IOException {
        byte[] bytes = Files.readAllBytes(JAVA_LIBRARY);
        Random random = new Random(seed);
        for (int i = 0; i < 200; i++) {
            int distance = random.nextInt(i < 3 ? 1024 : bytes.length / 3);
            bytes[random.nextBoolean() ? distance : bytes.length - 1 - distance] = (byte) random.nextInt();
        }
        try {
            Binary file = Binary.of(ByteBuffer.wrap(bytes));
            assertThat(List.of(file.imports(), file.symbols(), file.classTables(), file.functionAround(0x12000)))
                    .doesNotContainNull();
        } catch (MalformedBinaryException e) {
            assertThat(e).hasMessageMatching("its? .*");
        }
    }
}
