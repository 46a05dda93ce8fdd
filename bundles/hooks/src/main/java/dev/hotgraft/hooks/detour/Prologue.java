package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.ICRegisters;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemoryOperand;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.dec.Decoder;
import com.github.icedland.iced.x86.enc.BlockEncoder;
import com.github.icedland.iced.x86.enc.InstructionBlock;
import com.github.icedland.iced.x86.fmt.fast.FastFormatter;
import com.github.icedland.iced.x86.fmt.fast.FastStringOutput;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * The instructions that a jump at a function's entry overwrites. Works on bytes alone.
 *
 * @param resume where the function goes on after them, or 0 if it does not
 */
record Prologue(List<Instruction> instructions, long resume) {

    static final int JUMP_BYTES = 5;

    /** How many bytes at least {@link #of} wants to see, whatever the function's size. */
    static final int LOOK_AHEAD = 32;

    /** More than the longest prologue takes once every branch in it has become a far one. */
    static final int MOST_RELOCATED_BYTES = 128;

    /** The function cannot be diverted. The message completes "It cannot be hooked: ...". */
    static final class Refusal extends Exception {
        Refusal(String reason, Instruction instruction) {
            super(reason + " (" + text(instruction) + " at 0x" + Long.toHexString(instruction.getIP()) + ")");
        }

        private static String text(Instruction instruction) {
            FastStringOutput text = new FastStringOutput();
            new FastFormatter().format(instruction, text);
            return text.toString();
        }
    }

    /**
     * Decodes the prologue, and checks that nothing else needs its bytes.
     *
     * @param code the function and what follows it
     * @param size the function's length, or 0 if that is not known
     */
    static Prologue of(byte[] code, long address, int size) throws Refusal {
        Decoder decoder = new Decoder(64, code, address);
        long patchEnd = address + JUMP_BYTES;
        List<Instruction> instructions = new ArrayList<>();
        boolean goesOn = true;
        while (goesOn && decoder.getIP() < patchEnd) {
            Instruction instruction = decoder.decode();
            if (instruction.getCode() == Code.INVALID) {
                throw new Refusal("it does not begin with valid code", instruction);
            }
            instructions.add(instruction);
            goesOn = fallsThrough(instruction) && (size == 0 || decoder.getIP() < address + size);
        }
        long resume = fallsThrough(instructions.getLast()) ? decoder.getIP() : 0;
        while (decoder.getIP() < patchEnd) {
            Instruction after = decoder.decode();
            if (resume != 0 || (after.getMnemonic() != Mnemonic.NOP && after.getMnemonic() != Mnemonic.INT3)) {
                throw new Refusal("it is too short, and other code follows at once", after);
            }
        }
        refuseBranchesIntoPatch(
                code, address, Math.max(size, (int) (instructions.getLast().getNextIP() - address)));
        return new Prologue(List.copyOf(instructions), resume);
    }

    private static boolean fallsThrough(Instruction instruction) {
        return switch (instruction.getFlowControl()) {
            case FlowControl.RETURN,
                    FlowControl.UNCONDITIONAL_BRANCH,
                    FlowControl.INDIRECT_BRANCH,
                    FlowControl.EXCEPTION -> false;
            default -> true;
        };
    }

    private static void refuseBranchesIntoPatch(byte[] code, long address, int size) throws Refusal {
        Decoder decoder = new Decoder(64, code, address);
        Instruction instruction = new Instruction();
        while (decoder.getIP() < address + Math.min(size, code.length)) {
            decoder.decode(instruction);
            long offset = instruction.getNearBranchTarget() - address;
            // A call of the entry is recursion, which the hook should see. A jump there is a loop, which it should not.
            boolean recursion = offset == 0 && instruction.getFlowControl() == FlowControl.CALL;
            if (offset >= 0 && offset < JUMP_BYTES && !recursion) {
                throw new Refusal("it branches back into its first " + JUMP_BYTES + " bytes", instruction);
            }
        }
    }

    /** Code for this address that does what the prologue did, and then goes on in the function. */
    byte[] relocateTo(long destination) throws Refusal {
        List<Instruction> moved = new ArrayList<>();
        long onward = resume;
        for (Instruction instruction : instructions) {
            if (instruction.getNextIP() == resume && instruction.getCode() == Code.CALL_REL32_64) {
                // The callee must return into the function, where an exception's unwinder knows its way.
                moved.addAll(pushWithoutRegisters(resume));
                onward = instruction.getNearBranchTarget();
            } else {
                moved.add(instruction);
            }
        }
        if (onward != 0) {
            moved.add(Instruction.createBranch(Code.JMP_REL32_64, onward));
        }
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        if (BlockEncoder.tryEncode(64, new InstructionBlock(code::write, moved, destination)) instanceof String error) {
            throw new Refusal("its first instructions cannot be moved: " + error, instructions.getFirst());
        }
        return code.toByteArray();
    }

    private static List<Instruction> pushWithoutRegisters(long value) {
        var upperHalf = new MemoryOperand(ICRegisters.rsp, Integer.BYTES);
        return List.of(
                Instruction.create(Code.PUSHQ_IMM32, (int) value),
                Instruction.create(Code.MOV_RM32_IMM32, upperHalf, (int) (value >>> 32)));
    }
}
