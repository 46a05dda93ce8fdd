package dev.hotgraft.lib.crossing;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.Os;
import java.util.Optional;

/**
 * Reads an exception of GCC's or Clang's C++, as the Itanium ABI lays it out.
 *
 * @param header the address of the unwinder's record, which the thrown object follows
 */
record ItaniumException(long header) {
    private static final long LANGUAGE_MASK = 0xffffff00L;
    private static final long CXX = 0x432b2b00L;
    private static final int HEADER_BYTES = Os.CURRENT == Os.WINDOWS ? 64 : 32;
    private static final int TYPE_BEFORE_OBJECT = 80 + HEADER_BYTES;
    private static final int WHAT_SLOT = 2;
    private static final int DEEPEST_BASE = 32;
    private static final long NOT_A_BASE = -1;

    Optional<Thrown> read() {
        try {
            long kind = CheckedMemory.pointerAt(header);
            if ((kind & LANGUAGE_MASK) == CXX) {
                // One that is thrown again from an exception_ptr has, in place of its type, the first one's object.
                long object = (byte) kind == 0
                        ? header + HEADER_BYTES
                        : CheckedMemory.pointerAt(header + HEADER_BYTES - TYPE_BEFORE_OBJECT);
                long type = CheckedMemory.pointerAt(object - TYPE_BEFORE_OBJECT);
                return Optional.of(new Thrown(Demangler.typeName(nameOf(type)), textOf(object, type)));
            }
        } catch (BadAddressException _) {
            // It is of a runtime that only looks like these.
        }
        return Optional.empty();
    }

    private static String textOf(long object, long type) {
        String name = nameOf(type);
        if (name.matches("PK?c|NSt7__cxx1112basic_stringIc.*")) {
            return CheckedMemory.text(CheckedMemory.pointerAt(object));
        }
        if (name.equals("i")) {
            return Integer.toString((int) CheckedMemory.load(object, Integer.BYTES));
        }
        long base = standardExceptionIn(object, type, DEEPEST_BASE);
        return base == NOT_A_BASE ? "" : Thrown.textFromMethod(base, WHAT_SLOT);
    }

    private static String nameOf(long type) {
        return CheckedMemory.text(CheckedMemory.pointerAt(type + Long.BYTES));
    }

    private static long standardExceptionIn(long object, long type, int depth) {
        if (nameOf(type).equals("St9exception")) {
            return object;
        }
        // The class of a type_info says how it lists the bases.
        String shape = depth == 0 ? "" : nameOf(CheckedMemory.pointerAt(CheckedMemory.pointerAt(type) - Long.BYTES));
        if (shape.contains("__si_class")) {
            return standardExceptionIn(object, CheckedMemory.pointerAt(type + 16), depth - 1);
        }
        for (long i = 0; shape.contains("__vmi_class") && i < CheckedMemory.load(type + 20, Integer.BYTES); i++) {
            long placing = CheckedMemory.pointerAt(type + 32 + 16 * i);
            boolean isVirtual = (placing & 1) != 0;
            // For a virtual base it is the place in the vtable that has the offset.
            long offset = isVirtual
                    ? CheckedMemory.pointerAt(CheckedMemory.pointerAt(object) + (placing >> Byte.SIZE))
                    : placing >> Byte.SIZE;
            long found = standardExceptionIn(object + offset, CheckedMemory.pointerAt(type + 24 + 16 * i), depth - 1);
            if (found != NOT_A_BASE) {
                return found;
            }
        }
        return NOT_A_BASE;
    }
}
