package dev.hotgraft.lib.crossing;

import java.util.Optional;

/** See {@code enum outcome} in {@code bridge.h}. */
record LinuxEscape(long object, long value) implements Escape {
    private static final int SIGILL = 4;
    private static final int SIGFPE = 8;

    @Override
    public Optional<Thrown> thrown() {
        return new ItaniumException(object).read();
    }

    @Override
    public String fault() {
        return switch ((byte) value) {
            case 0 -> OUT_OF_STACK;
            case SIGILL -> ILLEGAL_INSTRUCTION;
            case SIGFPE -> ARITHMETIC;
            default -> BAD_ADDRESS + Long.toHexString(value >> Byte.SIZE);
        };
    }

    @Override
    public long instruction() {
        return object;
    }
}
