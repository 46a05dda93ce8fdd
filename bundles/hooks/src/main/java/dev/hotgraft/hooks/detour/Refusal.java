package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.Instruction;

/** Code cannot be diverted. The message completes "It cannot be hooked: ...". */
public final class Refusal extends Exception {
    Refusal(String reason, Instruction instruction) {
        super(reason + " (" + Instructions.text(instruction) + " at 0x" + Long.toHexString(instruction.getIP()) + ")");
    }
}
