package dev.hotgraft.lib.crossing;

import java.util.Optional;

/** What the shim has recorded of a call that did not return. */
sealed interface Escape permits LinuxEscape, WindowsEscape {
    String OUT_OF_STACK = "it ran out of stack";
    String ARITHMETIC = "a division by zero or an overflow";
    String ILLEGAL_INSTRUCTION = "an illegal instruction";
    String BAD_ADDRESS = "an access to the bad address 0x";

    /** If it threw, and what it threw can be read. */
    Optional<Thrown> thrown();

    /** If it crashed, this completes "The game crashed: ...". */
    String fault();

    long instruction();
}
