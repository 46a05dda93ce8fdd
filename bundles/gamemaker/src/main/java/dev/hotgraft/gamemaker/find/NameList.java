package dev.hotgraft.gamemaker.find;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.zip.CRC32;

/** Names as parts of one array of UTF-8, so that tens of thousands can be listed and copied with no object for each. */
public final class NameList extends AbstractList<String> {
    private byte[] letters;
    private int[] bounds;
    private int size;

    /** One to {@link #append(byte[], int)} to. */
    public NameList() {
        this(new byte[1 << 10], 1 << 6);
    }

    NameList(byte[] letters, int capacity) {
        this.letters = letters;
        this.bounds = new int[2 * capacity];
    }

    /** No name of the game's has a zero in it. */
    public static NameList of(Collection<String> names) {
        NameList list = new NameList(String.join("\0", names).concat("\0").getBytes(UTF_8), names.size());
        String bytes = new String(list.letters, StandardCharsets.ISO_8859_1);
        for (int start = 0; list.size < names.size(); start = list.endOf(list.size - 1) + 1) {
            list.append(start, bytes.indexOf(0, start));
        }
        return list;
    }

    public void append(byte[] name, int length) {
        int start = size == 0 ? 0 : endOf(size - 1) + 1;
        letters = start + length <= letters.length ? letters : Arrays.copyOf(letters, 2 * (start + length));
        bounds = 2 * size < bounds.length ? bounds : Arrays.copyOf(bounds, 4 * size);
        System.arraycopy(name, 0, letters, start, length);
        append(start, start + length);
    }

    void append(int start, int end) {
        bounds[2 * size] = start;
        bounds[2 * size++ + 1] = end;
    }

    /** Not to be changed. */
    public byte[] letters() {
        return letters;
    }

    public int startOf(int index) {
        return bounds[2 * index];
    }

    public int endOf(int index) {
        return bounds[2 * index + 1];
    }

    /** Of all the letters, which other lists may share. */
    public int checksum() {
        CRC32 checksum = new CRC32();
        checksum.update(letters);
        return (int) checksum.getValue();
    }

    @Override
    public String get(int index) {
        return new String(letters, startOf(Objects.checkIndex(index, size)), endOf(index) - startOf(index), UTF_8);
    }

    @Override
    public int size() {
        return size;
    }
}
