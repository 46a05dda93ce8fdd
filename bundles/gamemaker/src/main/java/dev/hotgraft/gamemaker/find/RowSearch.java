package dev.hotgraft.gamemaker.find;

import java.util.Arrays;

/**
 * Finds the rows of the function table by their shape alone, since they need not be one array: a pointer to a
 * {@code gml_} name, and then one to code. It runs before the JVM has compiled it, so it calls little for each row.
 */
final class RowSearch implements Image.Chunk<long[]> {
    private final Image image;
    // Pairs of a name's address and a function's.
    private long[] pairs = new long[1 << 12];
    private int used;

    RowSearch(Image image, boolean withZeros) {
        this.image = image;
        image.eachWritableWord(withZeros, this);
    }

    @Override
    public void visit(long address, long[] words, int count) {
        if (used + 2 * count > pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * (used + count));
        }
        long[] found = pairs;
        int next = used;
        long codeStart = image.codeStart();
        long codeEnd = image.codeEnd();
        long start = image.start();
        long end = image.end();
        for (int i = 0; i < count; i++) {
            long function = words[i + 1];
            if (function < codeEnd && function >= codeStart && words[i] >= start && words[i] < end) {
                found[next++] = words[i];
                found[next++] = function;
            }
        }
        used = next;
    }

    NameTable named() {
        NameTable table = new NameTable(used / 2);
        NameReader reader = new NameReader();
        for (int i = 0; i < used; i += 2) {
            addIfRow(pairs[i], pairs[i + 1], reader, table);
        }
        return table;
    }

    private void addIfRow(long name, long function, NameReader reader, NameTable table) {
        byte[] text = reader.window;
        int at = reader.turnTo(name);
        if (text[at] == 'g'
                && text[at + 1] == 'm'
                && text[at + 2] == 'l'
                && text[at + 3] == '_'
                && image.isCode(function)) {
            int length = NameReader.lengthAt(text, at, text.length - 1);
            if (length > 0) {
                table.add(text, at, length, function);
            }
        }
    }
}
