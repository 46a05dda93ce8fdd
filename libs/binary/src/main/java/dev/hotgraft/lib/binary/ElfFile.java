package dev.hotgraft.lib.binary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The symbols of a 64-bit, little-endian ELF file. Reads only what a look-up needs. Thread-safe. */
public final class ElfFile {

    private static final int MAGIC = 0x464c457f;
    private static final short CLASS_64_LITTLE_ENDIAN = 0x0102;
    private static final int PT_LOAD = 1;
    private static final int SHT_SYMTAB = 2;
    private static final int SHT_DYNSYM = 11;
    private static final int SHT_GNU_HASH = 0x6ffffff6;
    private static final int SHT_GNU_VERSYM = 0x6fffffff;
    private static final int PROGRAM_HEADER_BYTES = 56;
    private static final int SECTION_HEADER_BYTES = 64;
    private static final long PAGE_MASK = ~0xfffL;

    private final ByteBuffer file;
    private final List<ElfSymbolTable> tables = new ArrayList<>();

    /** The file's content does not hold together. */
    public static final class MalformedException extends IOException {
        MalformedException(String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    public static ElfFile open(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            // Past 2 GB there can only be assets that were appended to the executable.
            return new ElfFile(
                    channel.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(channel.size(), Integer.MAX_VALUE)));
        }
    }

    ElfFile(ByteBuffer content) throws MalformedException {
        file = content.order(ByteOrder.LITTLE_ENDIAN);
        try {
            if (file.getInt(0) != MAGIC || file.getShort(4) != CLASS_64_LITTLE_ENDIAN) {
                throw new MalformedException("it is not a 64-bit ELF file", null);
            }
            long imageBase = imageBase();
            addTable(SHT_DYNSYM, imageBase, sectionOfType(SHT_GNU_HASH), sectionOfType(SHT_GNU_VERSYM));
            addTable(SHT_SYMTAB, imageBase, null, null);
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw new MalformedException("its headers point outside the file", e);
        }
    }

    /** The definitions of a name. There are several if source files have each given it to something of their own. */
    public List<Symbol> find(String name) throws MalformedException {
        try {
            for (ElfSymbolTable table : tables) {
                List<Symbol> found = table.find(name);
                if (!found.isEmpty()) {
                    return found;
                }
            }
            return List.of();
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw new MalformedException("its symbol table is damaged", e);
        }
    }

    /** Every definition, once. */
    public List<Symbol> symbols() throws MalformedException {
        try {
            return tables.stream().flatMap(ElfSymbolTable::all).distinct().toList();
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw new MalformedException("its symbol table is damaged", e);
        }
    }

    private long imageBase() {
        int headers = Math.toIntExact(file.getLong(0x20));
        for (int i = 0; i < Short.toUnsignedInt(file.getShort(0x38)); i++) {
            int header = headers + i * PROGRAM_HEADER_BYTES;
            if (file.getInt(header) == PT_LOAD) {
                return file.getLong(header + 0x10) & PAGE_MASK;
            }
        }
        return 0;
    }

    private void addTable(int type, long imageBase, @Nullable ByteBuffer hash, @Nullable ByteBuffer versions) {
        int header = headerOfType(type);
        if (header >= 0) {
            ByteBuffer names = contentOf(sectionHeader(file.getInt(header + 0x28)));
            tables.add(new ElfSymbolTable(contentOf(header), names, hash, versions, imageBase));
        }
    }

    private @Nullable ByteBuffer sectionOfType(int type) {
        int header = headerOfType(type);
        return header < 0 ? null : contentOf(header);
    }

    private int headerOfType(int type) {
        for (int i = 0; i < Short.toUnsignedInt(file.getShort(0x3c)); i++) {
            if (file.getInt(sectionHeader(i) + 4) == type) {
                return sectionHeader(i);
            }
        }
        return -1;
    }

    private int sectionHeader(int index) {
        return Math.toIntExact(file.getLong(0x28) + (long) index * SECTION_HEADER_BYTES);
    }

    private ByteBuffer contentOf(int header) {
        return file.slice(Math.toIntExact(file.getLong(header + 0x18)), Math.toIntExact(file.getLong(header + 0x20)))
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
