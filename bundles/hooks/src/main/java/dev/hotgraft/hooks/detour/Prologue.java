package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.ICRegisters;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemoryOperand;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.Register;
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

    /** How many bytes at least {@link #of} wants to see, in case the function's size is not known. */
    static final int LOOK_AHEAD = 4096;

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
        refuseBranchesIntoPatch(code, address, size);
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

    /** A function of unknown size is taken to end where neither it nor a branch that was seen goes on. */
    private static void refuseBranchesIntoPatch(byte[] code, long address, int size) throws Refusal {
        Decoder decoder = new Decoder(64, code, address);
        Instruction instruction = new Instruction();
        long end = Math.max(size, 1);
        while (decoder.getIP() - address < Math.min(end, code.length)) {
            decoder.decode(instruction);
            long target = instruction.getNearBranchTarget() - address;
            boolean call = instruction.getFlowControl() == FlowControl.CALL;
            // A call of the entry is recursion, which the hook should see. A jump there is a loop, which it should not.
            if (target >= 0 && target < JUMP_BYTES && !(call && target == 0)) {
                throw new Refusal("it branches back into its first " + JUMP_BYTES + " bytes", instruction);
            }
            if (size == 0) {
                end = Math.max(end, fallsThrough(instruction) ? decoder.getIP() - address + 1 : 0);
                end = Math.max(end, !call && target < code.length ? target + 1 : 0);
            }
        }
    }

    /** Code for this address that does what the prologue did, and then goes on in the function. */
    byte[] relocateTo(long destination) throws Refusal {
        List<Instruction> moved = new ArrayList<>();
        for (Instruction instruction : instructions) {
            moved.addAll(isCall(instruction) ? returningIntoFunction(instruction) : List.of(instruction));
        }
        if (resume != 0 && !isCall(instructions.getLast())) {
            moved.add(Instruction.createBranch(Code.JMP_REL32_64, resume));
        }
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        if (BlockEncoder.tryEncode(64, new InstructionBlock(code::write, moved, destination)) instanceof String error) {
            throw new Refusal("its first instructions cannot be moved: " + error, instructions.getFirst());
        }
        return code.toByteArray();
    }

    private static boolean isCall(Instruction instruction) {
        return instruction.getCode() == Code.CALL_REL32_64 || instruction.getCode() == Code.CALL_RM64;
    }

    /** A callee must return into the function itself, where an exception's unwinder knows its way. */
    private List<Instruction> returningIntoFunction(Instruction call) throws Refusal {
        if (call.getNextIP() != resume) {
            throw new Refusal("a call would return into its first " + JUMP_BYTES + " bytes", call);
        }
        Instruction jump = call.copy();
        jump.setCode(call.getCode() == Code.CALL_RM64 ? Code.JMP_RM64 : Code.JMP_REL32_64);
        if (jump.getMemoryBase() == Register.RSP) {
            jump.setMemoryDisplacement64(jump.getMemoryDisplacement64() + Long.BYTES);
            jump.setMemoryDisplSize(Long.BYTES);
        }
        return List.of(
                Instruction.create(Code.PUSHQ_IMM32, (int) resume),
                Instruction.create(
                        Code.MOV_RM32_IMM32, new MemoryOperand(ICRegisters.rsp, Integer.BYTES), (int) (resume >>> 32)),
                jump);
    }
}
