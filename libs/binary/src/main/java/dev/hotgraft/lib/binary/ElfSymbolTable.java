package dev.hotgraft.lib.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One of an ELF file's symbol tables. A damaged one throws {@link IndexOutOfBoundsException}. */
final class ElfSymbolTable {
    static final int ENTRY_BYTES = 24;
    private static final int STT_NOTYPE = 0;
    private static final int STT_OBJECT = 1;
    private static final int STT_FUNC = 2;
    private static final int STT_GNU_IFUNC = 10;
    private static final int STB_LOCAL = 0;
    private static final int SHN_UNDEF = 0;
    private static final int SHN_ABS = 0xfff1;
    private static final int VERSION_HIDDEN = 0x8000;

    private final Binary file;
    private final ByteBuffer entries;
    private final ByteBuffer names;
    private final @Nullable ByteBuffer gnuHash;
    private final @Nullable ByteBuffer versions;
    private @Nullable Map<String, List<Symbol>> index;

    ElfSymbolTable(
            Binary file,
            ByteBuffer entries,
            ByteBuffer names,
            @Nullable ByteBuffer gnuHash,
            @Nullable ByteBuffer versions) {
        this.file = file;
        this.entries = entries;
        this.names = names;
        this.gnuHash = gnuHash;
        this.versions = versions;
    }

    /** Passes over versions that have been superseded. */
    List<Symbol> find(String name) {
        return gnuHash != null ? findByHash(name, gnuHash) : index().getOrDefault(name, List.of());
    }

    private List<Symbol> findByHash(String name, ByteBuffer table) {
        int hash = 5381;
        for (byte letter : name.getBytes(UTF_8)) {
            hash = hash * 33 + Byte.toUnsignedInt(letter);
        }
        int bucketCount = table.getInt(0);
        int firstHashed = table.getInt(4);
        int buckets = 16 + table.getInt(8) * Long.BYTES;
        int chains = buckets + bucketCount * Integer.BYTES;
        int entry = table.getInt(buckets + Integer.remainderUnsigned(hash, bucketCount) * Integer.BYTES);
        for (boolean last = entry == 0; !last; entry++) {
            int link = table.getInt(chains + (entry - firstHashed) * Integer.BYTES);
            Symbol symbol = (link | 1) == (hash | 1) && isCurrent(entry) ? symbolAt(entry) : null;
            if (symbol != null && symbol.name().equals(name)) {
                return List.of(symbol);
            }
            last = (link & 1) != 0;
        }
        return List.of();
    }

    List<Symbol> all() {
        List<Symbol> all = new ArrayList<>(count());
        for (int entry = 0; entry < count(); entry++) {
            if (symbolAt(entry) instanceof Symbol symbol) {
                all.add(symbol);
            }
        }
        return all;
    }

    private synchronized Map<String, List<Symbol>> index() {
        if (index == null) {
            index = IntStream.range(0, count())
                    .filter(this::isCurrent)
                    .mapToObj(this::symbolAt)
                    .filter(Objects::nonNull)
                    .collect(Collectors.groupingBy(Symbol::name));
        }
        return index;
    }

    int count() {
        return entries.limit() / ENTRY_BYTES;
    }

    private static int at(int entry) {
        return Math.multiplyExact(entry, ENTRY_BYTES);
    }

    boolean isUndefined(int entry) {
        return entries.getShort(at(entry) + 6) == SHN_UNDEF;
    }

    long valueOf(int entry) {
        return entries.getLong(at(entry) + 8);
    }

    int versionOf(int entry) {
        return versions == null ? 0 : Short.toUnsignedInt(versions.getShort(entry * Short.BYTES));
    }

    private boolean isCurrent(int entry) {
        return (versionOf(entry) & VERSION_HIDDEN) == 0;
    }

    /** Without the version that the linker appends in the static table. */
    String nameOf(int entry) {
        String name = Binary.textAt(names, entries.getInt(at(entry)));
        int version = name.indexOf('@');
        return version < 0 ? name : name.substring(0, version);
    }

    /** Null for an import, and whatever else has no address of its own in the image. */
    private @Nullable Symbol symbolAt(int entry) {
        int at = at(entry);
        int section = Short.toUnsignedInt(entries.getShort(at + 6));
        if (section == SHN_UNDEF || section == SHN_ABS) {
            return null;
        }
        long offset = valueOf(entry) - file.imageBase();
        int info = entries.get(at + 4);
        Symbol.Kind kind = switch (info & 0xf) {
            case STT_OBJECT -> Symbol.Kind.DATA;
            case STT_FUNC -> Symbol.Kind.FUNCTION;
            case STT_GNU_IFUNC -> Symbol.Kind.INDIRECT_FUNCTION;
            case STT_NOTYPE -> info >> 4 == STB_LOCAL ? null : Symbol.Kind.of(file.isCode(offset));
            default -> null;
        };
        return kind == null ? null : new Symbol(nameOf(entry), offset, entries.getLong(at + 16), kind);
    }
}
