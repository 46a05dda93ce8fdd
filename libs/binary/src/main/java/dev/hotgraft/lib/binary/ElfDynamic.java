package dev.hotgraft.lib.binary;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What an ELF file tells the dynamic linker: its exports, imports and relocations. */
final class ElfDynamic {
    private static final long DT_PLTRELSZ = 2;
    private static final long DT_HASH = 4;
    private static final long DT_STRTAB = 5;
    private static final long DT_SYMTAB = 6;
    private static final long DT_RELA = 7;
    private static final long DT_RELASZ = 8;
    private static final long DT_JMPREL = 23;
    private static final long DT_GNU_HASH = 0x6ffffef5;
    private static final long DT_VERSYM = 0x6ffffff0;
    private static final long DT_VERNEED = 0x6ffffffe;
    private static final int R_64 = 1;
    private static final int R_GLOB_DAT = 6;
    private static final int R_JUMP_SLOT = 7;
    private static final int R_RELATIVE = 8;
    private static final int RELOCATION_BYTES = 24;

    private interface RelocationVisitor {
        void visit(long offset, int type, int symbol, long addend);
    }

    private final ElfFile file;
    private final Map<Long, Long> tags = new HashMap<>();
    private final ElfSymbolTable symbols;

    ElfDynamic(ElfFile file, ByteBuffer entries) {
        this.file = file;
        for (int at = 0; at < entries.limit() && entries.getLong(at) != 0; at += 2 * Long.BYTES) {
            tags.put(entries.getLong(at), entries.getLong(at + Long.BYTES));
        }
        ByteBuffer all = table(DT_SYMTAB);
        // Without section headers nothing says where the table ends, but the names usually follow it.
        long bytes = tags.containsKey(DT_HASH)
                ? (long) table(DT_HASH).getInt(4) * ElfSymbolTable.ENTRY_BYTES
                : tags.getOrDefault(DT_STRTAB, 0L) - tags.getOrDefault(DT_SYMTAB, 0L);
        symbols = new ElfSymbolTable(
                file,
                bytes > 0 && bytes < all.limit() ? all.limit((int) bytes) : all,
                table(DT_STRTAB),
                tags.containsKey(DT_GNU_HASH) ? table(DT_GNU_HASH) : null,
                tags.containsKey(DT_VERSYM) ? table(DT_VERSYM) : null);
    }

    private ByteBuffer table(long tag) {
        return file.from(tags.getOrDefault(tag, -1L) - file.imageBase());
    }

    ElfSymbolTable symbols() {
        return symbols;
    }

    List<Import> imports() {
        Map<Integer, List<Long>> slots = new HashMap<>();
        forEachRelocation((offset, type, symbol, _) -> {
            if (type == R_JUMP_SLOT || type == R_GLOB_DAT) {
                slots.computeIfAbsent(symbol, _ -> new ArrayList<>()).add(offset);
            }
        });
        Map<Integer, String> versions = neededVersions();
        return IntStream.range(1, symbols.count())
                .filter(symbols::isUndefined)
                .mapToObj(entry -> new Import(
                        symbols.nameOf(entry),
                        versions.getOrDefault(symbols.versionOf(entry), ""),
                        slots.getOrDefault(entry, List.of())))
                .toList();
    }

    private Map<Integer, String> neededVersions() {
        Map<Integer, String> versions = new HashMap<>();
        ByteBuffer needs = table(DT_VERNEED);
        ByteBuffer names = table(DT_STRTAB);
        for (int need = 0, step = needs.limit(); step > 0; need += step) {
            int version = need + needs.getInt(need + 8);
            for (int left = needs.getShort(need + 2); left > 0; left--) {
                versions.put((int) needs.getShort(version + 6), Binary.textAt(names, needs.getInt(version + 8)));
                version += needs.getInt(version + 12);
            }
            step = needs.getInt(need + 12);
        }
        return versions;
    }

    /** The data as it is once loaded at the image base. */
    RelocatedData relocatedData() {
        RelocatedData data = new RelocatedData(file);
        forEachRelocation((offset, type, symbol, addend) -> {
            if (type == R_RELATIVE) {
                data.put(offset, addend);
            } else if (type == R_64) {
                data.put(
                        offset,
                        symbols.isUndefined(symbol) ? RelocatedData.IMPORTED : symbols.valueOf(symbol) + addend);
            }
        });
        return data;
    }

    private void forEachRelocation(RelocationVisitor visitor) {
        forEachRelocation(table(DT_RELA), tags.getOrDefault(DT_RELASZ, 0L), visitor);
        forEachRelocation(table(DT_JMPREL), tags.getOrDefault(DT_PLTRELSZ, 0L), visitor);
    }

    private void forEachRelocation(ByteBuffer table, long bytes, RelocationVisitor visitor) {
        for (int at = 0; at < Math.min(bytes, table.limit()); at += RELOCATION_BYTES) {
            visitor.visit(
                    table.getLong(at) - file.imageBase(),
                    table.getInt(at + 8),
                    table.getInt(at + 12),
                    table.getLong(at + 16));
        }
    }
}
