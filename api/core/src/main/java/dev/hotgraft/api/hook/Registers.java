package dev.hotgraft.api.hook;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.memory.Pointer;

/** The processor's state at a hook. Valid only in the handler that receives it. What is set takes effect after that. */
public interface Registers {

    /** The general registers, in the processor's order. */
    enum General {
        RAX,
        RCX,
        RDX,
        RBX,
        RSP,
        RBP,
        RSI,
        RDI,
        R8,
        R9,
        R10,
        R11,
        R12,
        R13,
        R14,
        R15
    }

    /** The flags that comparisons set. */
    enum Flag {
        CARRY,
        PARITY,
        ZERO,
        SIGN,
        OVERFLOW
    }

    long get(General register);

    /** Sets any but {@code RSP}. */
    void set(General register, long value);

    boolean get(Flag flag);

    void set(Flag flag, boolean value);

    /** One of the four floats of an XMM register. Lane 0 is the one that scalar code uses. */
    float getFloat(int xmm, int lane);

    void setFloat(int xmm, int lane, float value);

    /** One of the two doubles of an XMM register. */
    double getDouble(int xmm, int lane);

    void setDouble(int xmm, int lane, double value);

    /** A {@linkplain Memory view} of the stack, whose offsets count from {@code RSP} and may be negative. */
    <V> V stack(Class<V> view);

    /** Goes on at another instruction, and not at the hooked one. */
    void jumpTo(@Pointer long address);
}
