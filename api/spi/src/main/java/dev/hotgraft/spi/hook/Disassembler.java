package dev.hotgraft.spi.hook;

import java.util.List;

/** Reads the game's code as it is without Hotgraft's changes. */
public interface Disassembler {

    /**
     * One instruction.
     *
     * @param pattern its bytes as in a signature, with {@code ??} for those that depend on where things are
     * @param target what it branches to or addresses, or 0
     */
    record Line(long address, int length, String bytes, String pattern, String text, long target) {}

    /** Decodes from an address on, until this many bytes are covered or the memory ends. */
    List<Line> disassemble(long address, int bytes);

    /** The instructions that call this address or jump to it from another function, within its file. */
    List<Long> callersOf(long address);
}
