package dev.hotgraft.lib.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A 64-bit executable or library on disk. It reads only what is asked for, and is thread-safe.
 *
 * <p>An offset is a distance from the start of the file's image in memory, which Windows calls an RVA. Any method
 * throws {@link MalformedBinaryException} if the part that it needs is damaged.
 */
public abstract sealed class Binary permits ElfFile, PeFile {

    /**
     * From one offset up to another, which is not included.
     *
     * @param isFragment whether it is code that is entered with its function's frame already on the stack
     */
    public record Extent(long start, long end, boolean isFragment) {
        public Extent(long start, long end) {
            this(start, end, false);
        }
    }

    final ByteBuffer file;

    Binary(ByteBuffer file) {
        this.file = file;
    }

    public static Binary open(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            // Past 2 GB there can only be assets that were appended to the executable.
            return of(channel.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(channel.size(), Integer.MAX_VALUE)));
        }
    }

    /**
     * A Windows executable that has unpacked itself, with its sections as they are in memory.
     *
     * @param memory gives the bytes from an address on, up to a length or for as long as they can be read
     */
    public static Binary unpacked(Path path, long base, BiFunction<Long, Integer, byte[]> memory) throws IOException {
        ByteBuffer content = open(path).file;
        return reading("headers", () -> new PeFile(content, new PeFile.Loaded(base, memory)));
    }

    static Binary of(ByteBuffer content) {
        content.order(ByteOrder.LITTLE_ENDIAN);
        if (ElfFile.recognises(content)) {
            return reading("headers", () -> new ElfFile(content));
        }
        if (PeFile.recognises(content)) {
            return reading("headers", () -> new PeFile(content, null));
        }
        throw new MalformedBinaryException("it is neither an ELF nor a PE file", null);
    }

    static <T> T reading(String part, Supplier<T> read) {
        try {
            return read.get();
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw new MalformedBinaryException("its " + part + " are damaged", e);
        }
    }

    public boolean isForWindows() {
        return this instanceof PeFile;
    }

    /** All of the file's bytes. */
    public ByteBuffer content() {
        return file.asReadOnlyBuffer();
    }

    /** The address that the file was linked for. It is 0 in position-independent ELF files. */
    public abstract long imageBase();

    /** What tools add to an offset when they list it: ELF's show the linked address, and Windows' the offset. */
    public long shownBase() {
        return this instanceof ElfFile ? imageBase() : 0;
    }

    public abstract long imageSize();

    /** The parts of the image that come from the file, in order. */
    public abstract List<Region> regions();

    /** The definitions of a name. There are several if source files have each given it to something of their own. */
    public abstract List<Symbol> find(String name);

    /** Every definition, once. */
    public abstract List<Symbol> symbols();

    public abstract List<Import> imports();

    /** The function that holds an offset, by the unwind tables, which stripping leaves. */
    public abstract Optional<Extent> functionAround(long offset);

    /** The vtables of all classes that have run-time type information. Reads all of the file's data. */
    public abstract List<ClassTable> classTables();

    /** Where the section with this name begins, even if the file has no bytes for it. */
    public OptionalLong sectionOffset(String name) {
        return regions().stream()
                .filter(region -> region.name().equals(name))
                .mapToLong(Region::offset)
                .findFirst();
    }

    public List<Region> code() {
        return regions().stream().filter(Region::isCode).toList();
    }

    public List<Region> data() {
        return regions().stream().filter(region -> !region.isCode()).toList();
    }

    /** Whether the unwind tables say that no call can begin here. All of the linker's stubs share one entry of those. */
    public boolean isInsideFunction(long offset) {
        return functionAround(offset)
                        .filter(function -> function.start() != offset || function.isFragment())
                        .isPresent()
                && regionAt(offset) instanceof Region region
                && !region.name().startsWith(".plt");
    }

    public @Nullable Region regionAt(long offset) {
        for (Region region : regions()) {
            if (region.contains(offset)) {
                return region;
            }
        }
        return null;
    }

    public boolean isCode(long offset) {
        return regionAt(offset) instanceof Region region && region.isCode();
    }

    /** The bytes from an offset to the end of its region, which are none if it is in no region. */
    public ByteBuffer from(long offset) {
        return regionAt(offset) instanceof Region region ? region.from(offset) : ByteBuffer.allocate(0);
    }

    ByteBuffer slice(long start, long size) {
        return file.slice(Math.toIntExact(start), Math.toIntExact(size)).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The text up to the first zero, or to the buffer's end. */
    static String textAt(ByteBuffer bytes, int start) {
        int end = start;
        while (end < bytes.limit() && bytes.get(end) != 0) {
            end++;
        }
        byte[] text = new byte[end - start];
        bytes.get(start, text);
        return new String(text, UTF_8);
    }

    /** The last of {@code count} rising values that is not above the key, or -1. */
    static int floorIndex(int count, IntToLongFunction valueAt, long key) {
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (valueAt.applyAsLong(middle) <= key) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return high;
    }
}
