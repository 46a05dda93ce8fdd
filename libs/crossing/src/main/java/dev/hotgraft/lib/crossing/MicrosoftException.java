package dev.hotgraft.lib.crossing;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.spi.call.CheckedMemory;
import java.util.Optional;

/**
 * Reads an exception of Microsoft's C++.
 *
 * @param throwInfo leads to the types that it can be caught as, the exact one first, by offsets from {@code image}
 */
record MicrosoftException(long object, long throwInfo, long image) {
    private static final int DESTRUCTOR = 4;
    private static final int TYPES = 12;
    private static final int DESCRIPTOR = 4;
    private static final int BASE_OFFSET = 8;
    private static final int BASE_TABLE = 12;
    private static final int IN_BASE_TABLE = 16;
    private static final int NAME = 16;
    private static final int WHAT_SLOT = 1;
    private static final int LONGEST_INLINE_STRING = 15;

    Optional<Thrown> read() {
        try {
            long types = image + intAt(throwInfo + TYPES);
            String name = nameOf(image + intAt(types + Integer.BYTES));
            return Optional.of(
                    switch (name) {
                        case ".H" -> new Thrown("int", Integer.toString(intAt(object)));
                        case ".PEAD" -> new Thrown("char const*", CheckedMemory.text(CheckedMemory.pointerAt(object)));
                        default ->
                            name.startsWith(".?AV?$basic_string@D")
                                    ? new Thrown("std::string", stringText())
                                    : new Thrown(Demangler.typeName(name), whatAmong(types));
                    });
        } catch (BadAddressException _) {
            return Optional.empty();
        }
    }

    Optional<Guard.HeldObject> as(String type) {
        try {
            long types = image + intAt(throwInfo + TYPES);
            return nameOf(image + intAt(types + Integer.BYTES)).equals(type)
                    ? Optional.of(new Guard.HeldObject(object, intAt(throwInfo + DESTRUCTOR) != 0))
                    : Optional.empty();
        } catch (BadAddressException _) {
            return Optional.empty();
        }
    }

    private String stringText() {
        return CheckedMemory.text(
                CheckedMemory.pointerAt(object + 24) > LONGEST_INLINE_STRING
                        ? CheckedMemory.pointerAt(object)
                        : object);
    }

    private String whatAmong(long types) {
        for (long i = 1; i <= intAt(types); i++) {
            long type = image + intAt(types + i * Integer.BYTES);
            if (nameOf(type).equals(".?AVexception@std@@")) {
                int table = intAt(type + BASE_TABLE);
                int virtualOffset = table < 0
                        ? 0
                        : table + intAt(CheckedMemory.pointerAt(object + table) + intAt(type + IN_BASE_TABLE));
                return Thrown.textFromMethod(object + virtualOffset + intAt(type + BASE_OFFSET), WHAT_SLOT);
            }
        }
        return "";
    }

    private String nameOf(long type) {
        return CheckedMemory.text(image + intAt(type + DESCRIPTOR) + NAME);
    }

    private static int intAt(long address) {
        return (int) CheckedMemory.load(address, Integer.BYTES);
    }
}
