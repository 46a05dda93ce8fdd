package dev.hotgraft.lib.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of an ELF file's symbol tables. A damaged one throws {@link IndexOutOfBoundsException}. */
final class ElfSymbolTable {

    private static final int ENTRY_BYTES = 24;
    private static final int STT_OBJECT = 1;
    private static final int STT_FUNC = 2;
    private static final int STT_GNU_IFUNC = 10;
    private static final int SHN_UNDEF = 0;
    private static final int SHN_ABS = 0xfff1;
    private static final int VERSION_HIDDEN = 0x8000;

    private final ByteBuffer entries;
    private final ByteBuffer names;
    private final @Nullable ByteBuffer gnuHash;
    private final @Nullable ByteBuffer versions;
    private final long imageBase;
    private @Nullable Map<String, List<Symbol>> index;

    ElfSymbolTable(
            ByteBuffer entries,
            ByteBuffer names,
            @Nullable ByteBuffer gnuHash,
            @Nullable ByteBuffer versions,
            long imageBase) {
        this.entries = entries;
        this.names = names;
        this.gnuHash = gnuHash;
        this.versions = versions;
        this.imageBase = imageBase;
    }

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
            Symbol symbol = (link | 1) == (hash | 1) ? symbolAt(entry) : null;
            if (symbol != null && symbol.name().equals(name)) {
                return List.of(symbol);
            }
            last = (link & 1) != 0;
        }
        return List.of();
    }

    Stream<Symbol> all() {
        return IntStream.range(0, entries.limit() / ENTRY_BYTES)
                .mapToObj(this::symbolAt)
                .filter(Objects::nonNull);
    }

    private synchronized Map<String, List<Symbol>> index() {
        if (index == null) {
            index = all().collect(Collectors.groupingBy(Symbol::name));
        }
        return index;
    }

    /** Null for an import, a superseded version, and whatever else has no address of its own in the image. */
    private @Nullable Symbol symbolAt(int entry) {
        int at = Math.multiplyExact(entry, ENTRY_BYTES);
        int section = Short.toUnsignedInt(entries.getShort(at + 6));
        Symbol.Kind kind = switch (entries.get(at + 4) & 0xf) {
            case STT_OBJECT -> Symbol.Kind.DATA;
            case STT_FUNC -> Symbol.Kind.FUNCTION;
            case STT_GNU_IFUNC -> Symbol.Kind.INDIRECT_FUNCTION;
            default -> null;
        };
        if (kind == null
                || section == SHN_UNDEF
                || section == SHN_ABS
                || (versions != null && (versions.getShort(entry * Short.BYTES) & VERSION_HIDDEN) != 0)) {
            return null;
        }
        return new Symbol(
                nameAt(entries.getInt(at)), entries.getLong(at + 8) - imageBase, entries.getLong(at + 16), kind);
    }

    private String nameAt(int start) {
        int end = start;
        while (names.get(end) != 0) {
            end++;
        }
        byte[] name = new byte[end - start];
        names.get(start, name);
        return new String(name, UTF_8);
    }
}
