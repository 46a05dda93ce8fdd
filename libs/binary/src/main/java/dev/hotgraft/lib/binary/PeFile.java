package dev.hotgraft.lib.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A 64-bit Windows executable or DLL. */
final class PeFile extends Binary {
    private static final short DOS_MAGIC = 0x5a4d;
    private static final int SIGNATURE = 0x4550;
    private static final short OPTIONAL_HEADER_64 = 0x20b;
    private static final int EXCEPTIONS = 3;
    private static final int FUNCTION_BYTES = 12;
    private static final int UNW_FLAG_CHAININFO = 4;
    private static final int LONGEST_CHAIN = 32;

    /** Where the image is in this process. */
    record Loaded(long base, BiFunction<Long, Integer, byte[]> memory) {}

    private final @Nullable Loaded loaded;
    private final int header;
    private final int optionalHeader;
    private final List<Region> regions = new ArrayList<>();
    private final List<Section> sections;
    private final PeNames names = new PeNames(this);
    private @Nullable Map<String, List<Symbol>> index;

    static boolean recognises(ByteBuffer file) {
        return file.limit() >= Short.BYTES && file.getShort(0) == DOS_MAGIC;
    }

    PeFile(ByteBuffer file, @Nullable Loaded loaded) {
        super(file);
        this.loaded = loaded;
        header = file.getInt(0x3c);
        optionalHeader = header + 24;
        if (file.getInt(header) != SIGNATURE || file.getShort(optionalHeader) != OPTIONAL_HEADER_64) {
            throw new MalformedBinaryException("it is not a 64-bit file", null);
        }
        sections = Section.listedIn(file);
        for (Section section : sections) {
            if (!section.isDiscardable()) {
                ByteBuffer bytes = loaded != null
                        ? ByteBuffer.wrap(loaded.memory().apply(loaded.base() + section.offset(), (int) section.size()))
                                .order(ByteOrder.LITTLE_ENDIAN)
                        : slice(section.storedAt(), section.stored());
                regions.add(new Region(section.name(), section.offset(), bytes, section.isCode()));
            }
        }
    }

    /** They count from 1. */
    long offsetOfSection(int number) {
        return sections.get(number - 1).offset();
    }

    /** Where one of the header's data directories is. It is empty if the file has none. */
    Extent directory(int number) {
        if (number >= file.getInt(optionalHeader + 108)) {
            return new Extent(0, 0);
        }
        long start = file.getInt(optionalHeader + 112 + 8 * number);
        return new Extent(start, start + file.getInt(optionalHeader + 116 + 8 * number));
    }

    int coffSymbolsAt() {
        return file.getInt(header + 12);
    }

    int coffSymbolCount() {
        return coffSymbolsAt() == 0 ? 0 : file.getInt(header + 16);
    }

    @Override
    public long imageBase() {
        return loaded != null ? loaded.base() : reading("headers", () -> file.getLong(optionalHeader + 24));
    }

    @Override
    public long imageSize() {
        return reading("headers", () -> Integer.toUnsignedLong(file.getInt(optionalHeader + 56)));
    }

    @Override
    public List<Region> regions() {
        return regions;
    }

    @Override
    public synchronized List<Symbol> find(String name) {
        if (index == null) {
            index = symbols().stream().collect(Collectors.groupingBy(Symbol::name));
        }
        return index.getOrDefault(name, List.of());
    }

    @Override
    public List<Symbol> symbols() {
        return reading(
                "symbols",
                () -> Stream.concat(names.exports().stream(), names.coffSymbols().stream())
                        .distinct()
                        .toList());
    }

    @Override
    public List<Import> imports() {
        return reading("imports", names::imports);
    }

    @Override
    public Optional<Extent> functionAround(long offset) {
        return reading("unwind tables", () -> {
            Extent directory = directory(EXCEPTIONS);
            ByteBuffer table = from(directory.start());
            int count = (int) (directory.end() - directory.start()) / FUNCTION_BYTES;
            int entry = floorIndex(count, i -> table.getInt(i * FUNCTION_BYTES), offset);
            if (entry < 0 || offset >= table.getInt(entry * FUNCTION_BYTES + 4)) {
                return Optional.empty();
            }
            long start = startOfWhole(table, entry * FUNCTION_BYTES);
            while (entry + 1 < count && startOfWhole(table, (entry + 1) * FUNCTION_BYTES) == start) {
                entry++;
            }
            return Optional.of(new Extent(start, table.getInt(entry * FUNCTION_BYTES + 4)));
        });
    }

    /** The compiler describes a function in several pieces, each of which leads to the one before. */
    private long startOfWhole(ByteBuffer table, int piece) {
        for (int links = 0; links < LONGEST_CHAIN; links++) {
            ByteBuffer unwind = from(table.getInt(piece + 8));
            if ((unwind.get(0) >> 3 & UNW_FLAG_CHAININFO) == 0) {
                break;
            }
            table = unwind;
            piece = 4 + 2 * (Byte.toUnsignedInt(unwind.get(2)) + 1 & ~1);
        }
        return table.getInt(piece);
    }

    @Override
    public List<ClassTable> classTables() {
        // MinGW lays classes out as GCC does everywhere.
        return reading(
                "classes",
                () -> Stream.concat(
                                MicrosoftRtti.tablesOf(this).stream(),
                                new ItaniumRtti(this, new RelocatedData(this)).tables().stream())
                        .toList());
    }
}
