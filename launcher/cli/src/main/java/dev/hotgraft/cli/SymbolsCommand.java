package dev.hotgraft.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.lib.binary.Glob;
import dev.hotgraft.lib.binary.MalformedBinaryException;
import dev.hotgraft.lib.binary.Symbol;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hotgraft symbols}. */
@Command(name = "symbols", description = "Lists the functions, variables and imports of an executable or library.")
final class SymbolsCommand implements Callable<Integer> {
    private record Row(String name, long address, String kind) {}

    @Option(names = "--json", description = "Prints one JSON array, with names as the file has them.")
    private boolean json;

    @Option(
            names = "--classes",
            description = "Lists the vtables of C++ classes instead, which stripped files have too.")
    private boolean classes;

    @Parameters(index = "0", paramLabel = "FILE", description = "A 64-bit ELF or PE file.")
    private Path file = Path.of("");

    @Parameters(index = "1", arity = "0..1", paramLabel = "GLOB", description = "The names to list, such as 'P_*'.")
    private String glob = "*";

    @Override
    public Integer call() throws IOException, Failure {
        if (!Files.isRegularFile(file)) {
            throw new Failure("There is no file " + file + ". Name the game's executable or one of its libraries.");
        }
        Glob wanted = new Glob(glob);
        List<Row> rows;
        try {
            rows = rowsOf(Binary.open(file))
                    .filter(row -> wanted.matchesSymbol(row.name()))
                    .sorted(Comparator.comparingLong(Row::address).thenComparing(Row::name))
                    .toList();
        } catch (MalformedBinaryException e) {
            throw new Failure(file + " cannot be read: " + e.getMessage() + ".");
        }
        System.out.write((json ? asJson(rows) : asText(rows)).getBytes(UTF_8));
        System.out.flush();
        if (rows.isEmpty() && !json) {
            System.err.println(file + " has no " + (classes ? "class" : "name") + " that matches " + glob + ".");
        }
        return 0;
    }

    private Stream<Row> rowsOf(Binary binary) {
        long base = binary.shownBase();
        if (classes) {
            return binary.classTables().stream()
                    .map(table -> new Row(
                            Demangler.typeName(table.typeName()),
                            base + table.offset(),
                            table.subobject() == 0 ? "vtable" : "vtable+" + table.subobject()));
        }
        return Stream.concat(
                binary.symbols().stream()
                        .map(symbol -> new Row(
                                symbol.name(),
                                base + symbol.offset(),
                                symbol.kind() == Symbol.Kind.DATA ? "data" : "function")),
                binary.imports().stream()
                        .map(used -> new Row(
                                used.name(),
                                used.slots().isEmpty() ? 0 : base + used.slots().getFirst(),
                                "import")));
    }

    private static String asText(List<Row> rows) {
        StringBuilder text = new StringBuilder();
        for (Row row : rows) {
            text.append("0x")
                    .append(HexFormat.of().toHexDigits((int) row.address()))
                    .append("  ")
                    .append(row.kind());
            text.repeat(' ', Math.max(1, 11 - row.kind().length()))
                    .append(Demangler.symbol(row.name()))
                    .append('\n');
        }
        return text.toString();
    }

    private static String asJson(List<Row> rows) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonWriter json = new JsonWriter(text)) {
            json.beginArray();
            for (Row row : rows) {
                json.beginObject()
                        .name("name")
                        .value(row.name())
                        .name("address")
                        .value(row.address());
                json.name("kind").value(row.kind()).endObject();
            }
            json.endArray();
        }
        return text + "\n";
    }
}
