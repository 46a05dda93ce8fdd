package dev.hotgraft.lib.binary;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A 64-bit, little-endian ELF file. It goes by the program headers, so it can do without the section headers. */
final class ElfFile extends Binary {
    private static final int MAGIC = 0x464c457f;
    private static final short CLASS_64_LITTLE_ENDIAN = 0x0102;
    private static final int PT_LOAD = 1;
    private static final int PT_DYNAMIC = 2;
    private static final int PT_GNU_EH_FRAME = 0x6474e550;
    private static final int PF_X = 1;
    private static final int SHT_SYMTAB = 2;
    private static final int SHT_NOBITS = 8;
    private static final int SHF_ALLOC = 2;
    private static final int SHF_EXECINSTR = 4;
    private static final byte CFA_DEFINE = 0x0c;
    private static final byte CFA_DEFINE_OFFSET = 0x0e;
    private static final int PROGRAM_HEADER_BYTES = 56;
    private static final int SECTION_HEADER_BYTES = 64;
    private static final long PAGE_MASK = ~0xfffL;
    // Version 1; a relative pointer to the frames; a 4-byte count; entries of 4 bytes, counted from this header.
    private static final int USUAL_FRAME_INDEX = 0x3b031b01;

    private final long imageBase;
    private final List<Region> regions = new ArrayList<>();
    private final ElfDynamic dynamic;
    private final List<ElfSymbolTable> tables = new ArrayList<>();

    static boolean recognises(ByteBuffer file) {
        return file.limit() >= Integer.BYTES && file.getInt(0) == MAGIC;
    }

    ElfFile(ByteBuffer file) {
        super(file);
        if (file.getShort(4) != CLASS_64_LITTLE_ENDIAN) {
            throw new MalformedBinaryException("it is not a 64-bit file", null);
        }
        List<Integer> loaded = segments(PT_LOAD);
        imageBase = loaded.isEmpty() ? 0 : file.getLong(loaded.getFirst() + 0x10) & PAGE_MASK;
        readSections();
        if (regions.isEmpty()) {
            for (int header : loaded) {
                regions.add(new Region("", offsetOf(header), contentOf(header), (file.getInt(header + 4) & PF_X) != 0));
            }
        }
        List<Integer> dynamics = segments(PT_DYNAMIC);
        dynamic = new ElfDynamic(this, dynamics.isEmpty() ? slice(0, 0) : contentOf(dynamics.getFirst()));
        tables.addFirst(dynamic.symbols());
    }

    private List<Integer> segments(int type) {
        List<Integer> headers = new ArrayList<>();
        for (int i = 0; i < Short.toUnsignedInt(file.getShort(0x38)); i++) {
            int header = Math.toIntExact(file.getLong(0x20) + (long) i * PROGRAM_HEADER_BYTES);
            if (file.getInt(header) == type) {
                headers.add(header);
            }
        }
        return headers;
    }

    private long offsetOf(int segment) {
        return file.getLong(segment + 0x10) - imageBase;
    }

    private ByteBuffer contentOf(int segment) {
        return slice(file.getLong(segment + 8), file.getLong(segment + 0x20));
    }

    private void readSections() {
        for (int i = 0; i < Short.toUnsignedInt(file.getShort(0x3c)); i++) {
            int header = sectionHeader(i);
            int type = file.getInt(header + 4);
            long flags = file.getLong(header + 8);
            if (type == SHT_SYMTAB) {
                tables.add(new ElfSymbolTable(this, section(i), section(file.getInt(header + 0x28)), null, null));
            } else if ((flags & SHF_ALLOC) != 0) {
                String name = textAt(section(Short.toUnsignedInt(file.getShort(0x3e))), file.getInt(header));
                long offset = file.getLong(header + 0x10) - imageBase;
                regions.add(new Region(
                        name, offset, type == SHT_NOBITS ? slice(0, 0) : section(i), (flags & SHF_EXECINSTR) != 0));
            }
        }
    }

    private int sectionHeader(int index) {
        return Math.toIntExact(file.getLong(0x28) + (long) index * SECTION_HEADER_BYTES);
    }

    private ByteBuffer section(int index) {
        return slice(file.getLong(sectionHeader(index) + 0x18), file.getLong(sectionHeader(index) + 0x20));
    }

    @Override
    public long imageBase() {
        return imageBase;
    }

    @Override
    public long imageSize() {
        List<Integer> loaded = segments(PT_LOAD);
        return loaded.isEmpty()
                ? 0
                : reading("headers", () -> offsetOf(loaded.getLast()) + file.getLong(loaded.getLast() + 0x28));
    }

    @Override
    public List<Region> regions() {
        return regions;
    }

    @Override
    public List<Symbol> find(String name) {
        return reading("symbols", () -> {
            for (ElfSymbolTable table : tables) {
                List<Symbol> found = table.find(name);
                if (!found.isEmpty()) {
                    return found;
                }
            }
            return List.of();
        });
    }

    @Override
    public List<Symbol> symbols() {
        return reading(
                "symbols",
                () -> tables.size() == 1
                        ? tables.getFirst().all()
                        : tables.stream()
                                .flatMap(table -> table.all().stream())
                                .distinct()
                                .toList());
    }

    @Override
    public List<Import> imports() {
        return reading("imports", dynamic::imports);
    }

    @Override
    public Optional<Extent> functionAround(long offset) {
        List<Integer> indexes = segments(PT_GNU_EH_FRAME);
        return indexes.isEmpty()
                ? Optional.empty()
                : reading("unwind tables", () -> searchFrameIndex(indexes.getFirst(), offset));
    }

    private Optional<Extent> searchFrameIndex(int segment, long offset) {
        ByteBuffer index = contentOf(segment);
        long base = offsetOf(segment);
        int count = index.getInt(0) == USUAL_FRAME_INDEX ? index.getInt(8) : 0;
        int entry = floorIndex(count, i -> base + index.getInt(12 + 8 * i), offset);
        if (entry < 0) {
            return Optional.empty();
        }
        long start = base + index.getInt(12 + 8 * entry);
        ByteBuffer description = from(base + index.getInt(16 + 8 * entry));
        long end = start + description.getInt(12);
        return offset < end ? Optional.of(new Extent(start, end, beginsWithFrame(description))) : Optional.empty();
    }

    /** Whether its first rule, which holds from its first byte, says where its frame is. */
    private static boolean beginsWithFrame(ByteBuffer description) {
        int firstRule = 17 + description.get(16);
        return firstRule < description.getInt(0) + Integer.BYTES
                && (description.get(firstRule) == CFA_DEFINE || description.get(firstRule) == CFA_DEFINE_OFFSET);
    }

    @Override
    public List<ClassTable> classTables() {
        return reading("relocations", () -> new ItaniumRtti(this, dynamic.relocatedData()).tables());
    }
}
