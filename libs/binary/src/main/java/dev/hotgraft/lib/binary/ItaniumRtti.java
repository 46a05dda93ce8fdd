package dev.hotgraft.lib.binary;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the vtables of GCC's and Clang's C++ by their shape, since a stripped file names none: the distance to the
 * object's start, a pointer to a {@code type_info} whose second word is a mangled name, and then functions.
 */
record ItaniumRtti(Binary file, RelocatedData data) {
    private static final long LARGEST_OBJECT = 1 << 24;
    // An abstract class leaves its two destructors null.
    private static final int MOST_NULL_SLOTS = 2;
    private static final Pattern TYPE_NAME = Pattern.compile("\\*?[1-9NSZ][\\w$.]+");

    List<ClassTable> tables() {
        List<ClassTable> whole = new ArrayList<>();
        List<ClassTable> withNullSlots = new ArrayList<>();
        data.byRegion().forEach((start, words) -> {
            for (int i = 2; i < words.length; i++) {
                long toTop = words[i - 2];
                if (toTop <= 0 && toTop > -LARGEST_OBJECT && words[i - 1] > 0 && beginsWithFunction(words, i)) {
                    String name = nameOfType(words[i - 1] - file.imageBase());
                    if (!name.isEmpty()) {
                        (words[i] == 0 ? withNullSlots : whole)
                                .add(new ClassTable(name, start + (long) i * Long.BYTES, (int) -toTop));
                    }
                }
            }
        });
        // A class with virtual bases also has tables with null destructors, used only while a subclass is built.
        Set<String> found = whole.stream().map(ClassTable::typeName).collect(Collectors.toSet());
        withNullSlots.removeIf(table -> found.contains(table.typeName()));
        whole.addAll(withNullSlots);
        return whole;
    }

    private boolean beginsWithFunction(long[] words, int first) {
        int slot = first;
        while (words[slot] == 0 && slot - first < MOST_NULL_SLOTS && slot + 1 < words.length) {
            slot++;
        }
        // A type_info begins with an import too, and has its name next.
        return words[slot] == RelocatedData.IMPORTED
                ? slot + 1 == words.length || nameAt(words[slot + 1]).isEmpty()
                : file.isCode(words[slot] - file.imageBase());
    }

    private String nameOfType(long typeInfo) {
        return data.get(typeInfo) == 0 ? "" : nameAt(data.get(typeInfo + Long.BYTES));
    }

    private String nameAt(long pointer) {
        String name = Binary.textAt(file.from(pointer - file.imageBase()), 0);
        return TYPE_NAME.matcher(name).matches() ? name : "";
    }
}
