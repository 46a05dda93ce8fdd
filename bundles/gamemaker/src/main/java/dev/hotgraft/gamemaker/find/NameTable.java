package dev.hotgraft.gamemaker.find;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Addresses by ASCII name, in the order of their adding. It has a few arrays where a map would have four objects a name,
 * which the collector would copy while the game starts. Once filled, any thread may read it.
 */
final class NameTable extends AbstractMap<String, Long> {
    private static final int USUAL_LENGTH = 40;

    private final CRC32 checksum = new CRC32();
    private byte[] letters;
    // Where each name begins, and then where the last ends.
    private final int[] starts;
    private final long[] addresses;
    // Open addressing, with each name's number plus 1.
    private final int[] slots;
    private int size;

    NameTable(int capacity) {
        letters = new byte[capacity * USUAL_LENGTH];
        starts = new int[capacity + 1];
        addresses = new long[capacity];
        slots = new int[Integer.highestOneBit(capacity | 1) * 8];
    }

    /** The first of two with one name stays. */
    void add(byte[] source, int from, int length, long address) {
        int slot = slotOf(source, from, length, checksum);
        if (slots[slot] == 0) {
            int start = starts[size];
            if (start + length > letters.length) {
                letters = Arrays.copyOf(letters, (start + length) * 3 / 2);
            }
            System.arraycopy(source, from, letters, start, length);
            addresses[size] = address;
            slots[slot] = ++size;
            starts[size] = start + length;
        }
    }

    /** That which has the name, or else the free one for it. The processor does a CRC, so that needs no compiler. */
    private int slotOf(byte[] source, int from, int length, CRC32 hash) {
        hash.reset();
        hash.update(source, from, length);
        int slot = (int) hash.getValue() & (slots.length - 1);
        for (int taken; (taken = slots[slot]) != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (Arrays.equals(letters, starts[taken - 1], starts[taken], source, from, from + length)) {
                break;
            }
        }
        return slot;
    }

    String nameOf(int number) {
        return new String(letters, starts[number], starts[number + 1] - starts[number], StandardCharsets.ISO_8859_1);
    }

    /**
     * The names that begin with one of these, in order.
     *
     * @param dropped is left off the names
     */
    NameList namesWith(String dropped, String... kept) {
        NameList names = new NameList(letters, size);
        byte[][] prefixes = new byte[kept.length + 1][];
        for (int i = 0; i < prefixes.length; i++) {
            prefixes[i] = (i == 0 ? dropped : kept[i - 1]).getBytes(UTF_8);
        }
        for (int number = 0; number < size; number++) {
            addIfPrefixed(starts[number], starts[number + 1], prefixes, names);
        }
        return names;
    }

    private void addIfPrefixed(int start, int end, byte[][] prefixes, NameList names) {
        for (int i = 0; i < prefixes.length; i++) {
            byte[] prefix = prefixes[i];
            int at = Math.min(prefix.length, end - start) - 1;
            while (at >= 0 && letters[start + at] == prefix[at]) {
                at--;
            }
            if (at < 0 && prefix.length < end - start) {
                names.append(i == 0 ? start + prefix.length : start, end);
                return;
            }
        }
    }

    long addressOf(int number) {
        return addresses[number];
    }

    @Override
    public @Nullable Long get(Object key) {
        byte[] name = key.toString().getBytes(UTF_8);
        int taken = slots[slotOf(name, 0, name.length, new CRC32())];
        return taken == 0 ? null : addresses[taken - 1];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Set<Map.Entry<String, Long>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<String, Long>> iterator() {
                return IntStream.range(0, size)
                        .mapToObj(number -> Map.entry(nameOf(number), addresses[number]))
                        .iterator();
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
