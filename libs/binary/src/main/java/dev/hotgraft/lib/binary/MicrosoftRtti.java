package dev.hotgraft.lib.binary;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Finds the vtables of Microsoft's C++. The word before each points to a locator, which holds its own offset. */
final class MicrosoftRtti {
    private static final int LOCATOR_BYTES = 24;
    private static final int SIGNATURE_64 = 1;
    private static final int NAME_IN_DESCRIPTOR = 16;

    private MicrosoftRtti() {}

    static List<ClassTable> tablesOf(Binary file) {
        List<ClassTable> tables = new ArrayList<>();
        new RelocatedData(file).byRegion().forEach((start, words) -> {
            for (int i = 1; i < words.length; i++) {
                long offset = words[i - 1] - file.imageBase();
                if (offset <= 0 || offset >= file.imageSize() || !file.isCode(words[i] - file.imageBase())) {
                    continue;
                }
                ByteBuffer locator = file.from(offset);
                if (locator.limit() >= LOCATOR_BYTES
                        && locator.getInt(0) == SIGNATURE_64
                        && locator.getInt(20) == offset) {
                    String name = Binary.textAt(file.from((long) locator.getInt(12) + NAME_IN_DESCRIPTOR), 0);
                    tables.add(new ClassTable(name, start + (long) i * Long.BYTES, locator.getInt(4)));
                }
            }
        });
        return tables;
    }
}
