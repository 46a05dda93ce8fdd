package dev.hotgraft.lib.crossing;

import dev.hotgraft.spi.call.RawMemory;
import java.util.Optional;

/** An {@code EXCEPTION_RECORD}. */
record WindowsEscape(long record) implements Escape {
    private static final int ADDRESS = 16;
    private static final int PARAMETERS = 32;

    private static final int GCC_THROW = 0x20474343;
    private static final int ACCESS_VIOLATION = 0xc0000005;
    private static final int ILLEGAL = 0xc000001d;
    private static final int DIVISION_BY_ZERO = 0xc0000094;
    private static final int OVERFLOW = 0xc0000095;
    private static final int STACK_OVERFLOW = 0xc00000fd;

    private long parameter(int index) {
        return RawMemory.getLong(record + PARAMETERS + (long) index * Long.BYTES);
    }

    @Override
    public Optional<Thrown> thrown() {
        return RawMemory.getInt(record) == GCC_THROW
                ? new ItaniumException(parameter(0)).read()
                : new MicrosoftException(parameter(1), parameter(2), parameter(3)).read();
    }

    Optional<Guard.HeldObject> thrownAs(String type) {
        return RawMemory.getInt(record) == GCC_THROW
                ? Optional.empty()
                : new MicrosoftException(parameter(1), parameter(2), parameter(3)).as(type);
    }

    @Override
    public String fault() {
        int code = RawMemory.getInt(record);
        return switch (code) {
            case ACCESS_VIOLATION -> BAD_ADDRESS + Long.toHexString(parameter(1));
            case ILLEGAL -> ILLEGAL_INSTRUCTION;
            case DIVISION_BY_ZERO, OVERFLOW -> ARITHMETIC;
            case STACK_OVERFLOW -> OUT_OF_STACK;
            default -> "the exception 0x" + Integer.toHexString(code);
        };
    }

    @Override
    public long instruction() {
        return RawMemory.getLong(record + ADDRESS);
    }
}
