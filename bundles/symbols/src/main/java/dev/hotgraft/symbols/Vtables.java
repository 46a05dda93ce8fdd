package dev.hotgraft.symbols;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.api.symbol.AmbiguousSymbolException;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.api.symbol.Vtable;
import dev.hotgraft.lib.binary.ClassTable;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Place;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Finds the virtual methods of classes and of objects. */
record Vtables(Lookup lookup, CodeMemory memory) {
    private static final int MOST_SLOTS = 4096;
    // An abstract class leaves its two destructors null.
    private static final int MOST_NULL_SLOTS = 2;

    /** How many slots a table has for certain, and at most: too few would break a copy, and too many a profile. */
    private record Length(int certain, int most) {}

    private record Table(GameFile file, long address, Length length) {}

    Vtable ofClass(String className, int baseOffset) {
        return new OfClass(this, className, baseOffset, lookup.mustWait() ? null : findClass(className, baseOffset));
    }

    /** It is looked for again whenever its library has been unloaded. */
    private static final class OfClass implements Vtable {
        private final Vtables finder;
        private final String className;
        private final int baseOffset;
        private @Nullable Table table;

        OfClass(Vtables finder, String className, int baseOffset, @Nullable Table table) {
            this.finder = finder;
            this.className = className;
            this.baseOffset = baseOffset;
            this.table = table;
        }

        private synchronized Table table() {
            if (table == null || !table.file().isLoaded()) {
                table = finder.findClass(className, baseOffset);
            }
            return table;
        }

        @Override
        public String className() {
            return className;
        }

        @Override
        public int length() {
            return table().length().certain();
        }

        @Override
        public <T> GameFunction<T> method(int slot, Class<T> signature) {
            return finder.lookup().function(nameOf(className, slot), signature, () -> {
                Table found = table();
                long pointer = slotOf(found.address(), slot, found.length().most(), className);
                LongSupplier target = () -> CheckedMemory.pointerAt(pointer);
                return new Located(
                        found.file(),
                        finder.memory().behind(target.getAsLong()),
                        new Place.Pointers(List.of(pointer), target));
            });
        }
    }

    private Table findClass(String className, int baseOffset) {
        GameFile file = lookup.file("the class " + className);
        List<ClassTable> tables = file.classes().getOrDefault(className.replace(" ", ""), List.of());
        List<ClassTable> found =
                tables.stream().filter(table -> table.subobject() == baseOffset).toList();
        if (tables.isEmpty()) {
            throw new MissingSymbolException(
                    "it needs the class " + className + ", which " + file.name() + " does not have");
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException(className + " has no vtable at the offset " + baseOffset + ", only at "
                    + tables.stream().map(ClassTable::subobject).toList());
        }
        if (found.size() > 1) {
            throw new AmbiguousSymbolException(file.name() + " has " + found.size() + " vtables of classes called "
                    + className + ". Use vtableOf with one of its objects");
        }
        long address = file.addressOf(found.getFirst().offset());
        return new Table(file, address, lengthOf(address));
    }

    Vtable ofObject(long object) {
        long table = CheckedMemory.pointerAt(object);
        Length length = lengthOf(table);
        if (length.most() == 0) {
            throw new IllegalArgumentException(
                    "What is at 0x" + Long.toHexString(object) + " does not begin with a pointer to a vtable");
        }
        String className = classNameOf(table);
        String label = className.isEmpty() ? "The object at 0x" + Long.toHexString(object) : className;
        return new Vtable() {
            @Override
            public String className() {
                return className;
            }

            @Override
            public int length() {
                return length.certain();
            }

            @Override
            public <T> GameFunction<T> method(int slot, Class<T> signature) {
                long code = memory.behind(CheckedMemory.pointerAt(slotOf(table, slot, length.most(), label)));
                Located located = new Located(null, code, new Place.Method(object, slot, length.most()));
                return new FoundFunction<>(nameOf(label, slot), signature, lookup, located, () -> located);
            }
        };
    }

    private static String nameOf(String className, int slot) {
        return className + " slot " + slot;
    }

    private static long slotOf(long table, int slot, int length, String className) {
        if (slot < 0 || slot >= length) {
            throw new IllegalArgumentException(
                    className + " has the slots 0 to " + (length - 1) + ", and no slot " + slot);
        }
        return table + (long) slot * Long.BYTES;
    }

    /** A method may be in any module, or be another tool's hook. */
    private Length lengthOf(long table) {
        LongPredicate isCode = memory.executable();
        ByteBuffer words =
                ByteBuffer.wrap(memory.read(table, MOST_SLOTS * Long.BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        // Without type information, two zeros are all that is between one table and the next.
        boolean mayHaveNulls = !classNameOf(table).isEmpty();
        boolean doubtful = false;
        int certain = 0;
        int most = 0;
        for (int slot = 0; words.remaining() >= Long.BYTES && slot - most <= MOST_NULL_SLOTS; slot++) {
            long pointer = words.getLong();
            if (pointer != 0 && !isCode.test(pointer)) {
                break;
            }
            doubtful |= pointer == 0 ? !mayHaveNulls : isNoFunction(memory.behind(pointer));
            most = pointer == 0 ? most : slot + 1;
            certain = doubtful ? certain : most;
        }
        return new Length(certain, most);
    }

    /** The entries of a switch's table may follow a vtable, and old linkers put constants in executable pages. */
    private boolean isNoFunction(long address) {
        return lookup.files()
                .holding(address)
                .filter(file -> !file.binary().isCode(file.offsetOf(address))
                        || file.binary().isInsideFunction(file.offsetOf(address)))
                .isPresent();
    }

    private static String classNameOf(long table) {
        try {
            long type = CheckedMemory.pointerAt(table - Long.BYTES);
            // Microsoft's locator begins with a 1 and holds its own RVA. A type_info begins with a pointer.
            long name = CheckedMemory.load(type, Integer.BYTES) == 1
                    ? type
                            - CheckedMemory.load(type + 20, Integer.BYTES)
                            + CheckedMemory.load(type + 12, Integer.BYTES)
                            + 16
                    : CheckedMemory.pointerAt(type + Long.BYTES);
            String raw = CheckedMemory.text(name);
            return raw.matches("\\p{Graph}+") ? Demangler.typeName(raw) : "";
        } catch (BadAddressException _) {
            return "";
        }
    }
}
