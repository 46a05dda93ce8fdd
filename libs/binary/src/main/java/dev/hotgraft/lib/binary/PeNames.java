package dev.hotgraft.lib.binary;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The exports, imports and COFF symbols of a PE file. Damage throws {@link IndexOutOfBoundsException}. */
record PeNames(PeFile image) {
    private static final int EXPORTS = 0;
    private static final int IMPORTS = 1;
    private static final int DELAYED_IMPORTS = 13;
    private static final int COFF_SYMBOL_BYTES = 18;
    private static final int CLASS_EXTERNAL = 2;
    private static final int CLASS_STATIC = 3;

    /** One that has only a number is called {@code #number}. Those that lead on to another DLL are left out. */
    List<Symbol> exports() {
        Binary.Extent directory = image.directory(EXPORTS);
        ByteBuffer table = image.from(directory.start());
        if (table.limit() == 0) {
            return List.of();
        }
        ByteBuffer offsets = image.from(table.getInt(28));
        ByteBuffer names = image.from(table.getInt(32));
        ByteBuffer indexes = image.from(table.getInt(36));
        Map<Integer, List<String>> named = new HashMap<>();
        for (int i = 0; i < table.getInt(24); i++) {
            named.computeIfAbsent(Short.toUnsignedInt(indexes.getShort(2 * i)), _ -> new ArrayList<>())
                    .add(textAt(names.getInt(4 * i)));
        }
        List<Symbol> exports = new ArrayList<>();
        for (int i = 0; i < table.getInt(20); i++) {
            long offset = offsets.getInt(4 * i);
            if (offset != 0 && (offset < directory.start() || offset >= directory.end())) {
                for (String name : named.getOrDefault(i, List.of("#" + (table.getInt(16) + i)))) {
                    exports.add(symbol(name, offset));
                }
            }
        }
        return exports;
    }

    /** MinGW's linker keeps these unless the file is stripped. */
    List<Symbol> coffSymbols() {
        ByteBuffer file = image.file;
        int end = Math.toIntExact(image.coffSymbolsAt() + (long) image.coffSymbolCount() * COFF_SYMBOL_BYTES);
        List<Symbol> symbols = new ArrayList<>();
        for (int at = image.coffSymbolsAt();
                at < end;
                at += (1 + Byte.toUnsignedInt(file.get(at + 17))) * COFF_SYMBOL_BYTES) {
            int section = file.getShort(at + 12);
            if (section > 0 && (file.get(at + 16) == CLASS_EXTERNAL || file.get(at + 16) == CLASS_STATIC)) {
                String name = file.getInt(at) == 0
                        ? Binary.textAt(file, end + file.getInt(at + 4))
                        : Binary.textAt(image.slice(at, 8), 0);
                if (!name.startsWith(".")) {
                    symbols.add(symbol(name, image.offsetOfSection(section) + file.getInt(at + 8)));
                }
            }
        }
        return symbols;
    }

    private Symbol symbol(String name, long offset) {
        return new Symbol(name, offset, 0, Symbol.Kind.of(image.isCode(offset)));
    }

    /** One that has only a number is called {@code library#number}. */
    List<Import> imports() {
        List<Import> imports = new ArrayList<>();
        ByteBuffer table = image.from(image.directory(IMPORTS).start());
        for (int at = 0; at < table.limit() && table.getInt(at + 16) != 0; at += 20) {
            int slots = table.getInt(at + 16);
            addImports(imports, table.getInt(at + 12), table.getInt(at) == 0 ? slots : table.getInt(at), slots);
        }
        ByteBuffer delayed = image.from(image.directory(DELAYED_IMPORTS).start());
        for (int at = 0; at < delayed.limit() && delayed.getInt(at + 4) != 0; at += 32) {
            addImports(imports, delayed.getInt(at + 4), delayed.getInt(at + 16), delayed.getInt(at + 12));
        }
        return imports;
    }

    private void addImports(List<Import> imports, int library, int lookups, long slots) {
        ByteBuffer entries = image.from(lookups);
        for (int at = 0; entries.getLong(at) != 0; at += Long.BYTES) {
            long entry = entries.getLong(at);
            String name = entry < 0 ? textAt(library) + "#" + (entry & 0xffff) : textAt(entry + Short.BYTES);
            imports.add(new Import(name, textAt(library), List.of(slots + at)));
        }
    }

    private String textAt(long offset) {
        return Binary.textAt(image.from(offset), 0);
    }
}
