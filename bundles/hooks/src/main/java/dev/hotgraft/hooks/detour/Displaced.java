package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.ConstantOffsets;
import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.dec.Decoder;
import java.util.ArrayList;
import java.util.List;

/**
 * The instructions that a patch of some length overwrites. Works on bytes alone.
 *
 * @param code begins with them
 * @param resume where the function goes on after them, or 0 if it does not
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Displaced(
        byte[] code, long address, List<Instruction> instructions, List<ConstantOffsets> operands, long resume) {
    static final int JUMP_BYTES = 5;

    /** How many bytes {@link #atEntry} wants to see of a function whose size is not known. */
    static final int LOOK_AHEAD = 4096;

    private static final int SHORT_CONDITIONS = 0x7;
    private static final int LONG_CONDITIONS = 0x8;
    private static final int LOOPS = 0xe0 >> 2;
    private static final int CALL_REL32 = 0xe8;
    private static final int JMP_REL32 = 0xe9;
    private static final int JMP_REL8 = 0xeb;

    /**
     * Decodes the start of a function, and checks that nothing else in it needs those bytes.
     *
     * @param code the function and what follows it
     * @param size the function's length, or 0 if that is not known
     */
    static Displaced atEntry(byte[] code, long address, int size) throws Refusal {
        Displaced displaced = by(JUMP_BYTES, code, address, size);
        if (size == 0 || mayBranchToEntry(code, Math.min(size, code.length))) {
            refuseBranchesToEntry(code, address, size);
        }
        return displaced;
    }

    /** Leaves it to the caller to rule out branches into the patch. */
    static Displaced by(int patchBytes, byte[] code, long address, int size) throws Refusal {
        Decoder decoder = new Decoder(64, code, address);
        long patchEnd = address + patchBytes;
        List<Instruction> instructions = new ArrayList<>();
        List<ConstantOffsets> operands = new ArrayList<>();
        boolean goesOn = true;
        while (goesOn && decoder.getIP() < patchEnd) {
            Instruction instruction = decoder.decode();
            refuseUnmovable(instruction, address, patchEnd);
            instructions.add(instruction);
            operands.add(decoder.getConstantOffsets(instruction));
            goesOn = Instructions.fallsThrough(instruction) && (size == 0 || decoder.getIP() < address + size);
        }
        long resume = Instructions.fallsThrough(instructions.getLast()) ? decoder.getIP() : 0;
        while (decoder.getIP() < patchEnd) {
            Instruction after = decoder.decode();
            if (resume != 0 || (after.getMnemonic() != Mnemonic.NOP && after.getMnemonic() != Mnemonic.INT3)) {
                throw new Refusal("it is too short, and other code follows at once", after);
            }
        }
        return new Displaced(code, address, instructions, operands, resume);
    }

    private static void refuseUnmovable(Instruction instruction, long address, long patchEnd) throws Refusal {
        if (instruction.getCode() == Code.INVALID) {
            throw new Refusal("it does not begin with valid code", instruction);
        }
        if (Instructions.isCall(instruction) && instruction.getNextIP() < patchEnd) {
            throw new Refusal("a call would return into its first " + (patchEnd - address) + " bytes", instruction);
        }
        if (instruction.getCode() == Code.SYSCALL && patchEnd - address > 1) {
            throw new Refusal("a thread may be asleep in its first bytes", instruction);
        }
    }

    /** Looks for bytes that could be such a branch, which is many times faster than decoding. */
    private static boolean mayBranchToEntry(byte[] code, int size) {
        for (int at = nextFitting(code, 1, size); at < size; at = nextFitting(code, at + 1, size)) {
            int opcode = code[at - 1] & 0xff;
            boolean isShort = opcode >> 4 == SHORT_CONDITIONS || opcode == JMP_REL8 || opcode >> 2 == LOOPS;
            boolean isLong = opcode >> 4 == LONG_CONDITIONS || opcode == JMP_REL32 || opcode == CALL_REL32;
            if (isShort && isInJump(at + 1 + code[at])) {
                return true;
            }
            if (isLong && at + Integer.BYTES <= size) {
                int target = at
                        + Integer.BYTES
                        + (code[at + 3] << 24
                                | (code[at + 2] & 0xff) << 16
                                | (code[at + 1] & 0xff) << 8
                                | (code[at] & 0xff));
                if (isInJump(target) && !(opcode == CALL_REL32 && target == 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The next byte that a displacement of 1 or 4 bytes could begin with, if it is to lead to the entry. */
    private static int nextFitting(byte[] code, int from, int size) {
        int at = from;
        while (at < size && (code[at] + at + Integer.BYTES & 0xff) >= JUMP_BYTES + Integer.BYTES - 1) {
            at++;
        }
        return at;
    }

    private static boolean isInJump(long offset) {
        return offset >= 0 && offset < JUMP_BYTES;
    }

    /** A function of unknown size is taken to end where neither it nor a branch that was seen goes on. */
    private static void refuseBranchesToEntry(byte[] code, long address, int size) throws Refusal {
        Decoder decoder = new Decoder(64, code, address);
        Instruction instruction = new Instruction();
        long end = Math.max(size, 1);
        while (decoder.getIP() - address < Math.min(end, code.length)) {
            decoder.decode(instruction);
            long target = instruction.getNearBranchTarget() - address;
            boolean call = instruction.getFlowControl() == FlowControl.CALL;
            // A call of the entry is recursion, which the hook should see. A jump there is a loop, which it should not.
            if (isInJump(target) && !(call && target == 0)) {
                throw new Refusal("it branches back into its first " + JUMP_BYTES + " bytes", instruction);
            }
            if (size == 0) {
                end = Math.max(end, Instructions.fallsThrough(instruction) ? decoder.getIP() - address + 1 : 0);
                end = Math.max(end, !call && target < code.length ? target + 1 : 0);
            }
        }
    }

    /** How many bytes nothing else may change, given the patch's length. */
    int length(int patchBytes) {
        return Math.max(patchBytes, (int) (instructions.getLast().getNextIP() - address));
    }
}
