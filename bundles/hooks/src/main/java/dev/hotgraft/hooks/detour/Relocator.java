package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.ConstantOffsets;
import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.enc.Encoder;
import java.util.Arrays;

/**
 * Writes code for another address that does what displaced instructions did, and then goes on in their function. It
 * copies their bytes and mends the displacements, since encoding them anew takes many times as long.
 */
final class Relocator {
    private static final byte JMP_REL32 = (byte) 0xe9;
    private static final byte JMP_REL8 = (byte) 0xeb;
    private static final byte PUSH_IMM32 = 0x68;
    private static final int MOV_TO_RSP_PLUS_4 = 0x042444c7;
    private static final int MOST_GROWTH = 18;

    private final Displaced displaced;
    private final long destination;
    private final byte[] out;
    private int size;

    private Relocator(Displaced displaced, long destination) {
        this.displaced = displaced;
        this.destination = destination;
        this.out = new byte[room(displaced)];
    }

    /** {@code starts} has, at each instruction's distance from the first, its distance in the new code. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Moved(byte[] code, int[] starts) {}

    static Moved relocate(Displaced displaced, long destination) throws Refusal {
        Relocator relocator = new Relocator(displaced, destination);
        int[] starts = new int[Displaced.JUMP_BYTES];
        for (int i = 0; i < displaced.instructions().size(); i++) {
            starts[(int) (displaced.instructions().get(i).getIP() - displaced.address())] = relocator.size;
            relocator.move(displaced.instructions().get(i), displaced.operands().get(i));
        }
        Instruction last = displaced.instructions().getLast();
        if (displaced.resume() != 0 && !Instructions.isCall(last)) {
            relocator.jump(displaced.resume(), last);
        }
        return new Moved(Arrays.copyOf(relocator.out, relocator.size), starts);
    }

    /** No less than the length of the result. */
    static int room(Displaced displaced) {
        int room = displaced.length(0) + Displaced.JUMP_BYTES;
        for (Instruction instruction : displaced.instructions()) {
            room += instruction.getFlowControl() == FlowControl.NEXT ? 0 : MOST_GROWTH;
        }
        return room;
    }

    static byte[] jump(long from, long to) {
        byte[] jump = {JMP_REL32, 0, 0, 0, 0};
        putInt(jump, 1, Math.toIntExact(to - from - jump.length));
        return jump;
    }

    private void move(Instruction instruction, ConstantOffsets operands) throws Refusal {
        if (Instructions.isCall(instruction)) {
            moveCall(instruction);
        } else if (instruction.isJmpShortOrNear()) {
            jump(instruction.getNearBranchTarget(), instruction);
        } else if (instruction.isJccShortOrNear()) {
            // iced numbers the conditions as the processor does, but from 1.
            put((byte) 0x0f);
            put((byte) (0x80 + instruction.getConditionCode() - 1));
            putInt(distance(instruction.getNearBranchTarget(), size + Integer.BYTES, instruction));
        } else if (instruction.isJcxShort() || instruction.isLoop() || instruction.isLoopcc()) {
            // These have no long form, so they branch to a jump that is otherwise skipped.
            copy(instruction, operands);
            out[size - 1] = 2;
            put(JMP_REL8);
            put((byte) Displaced.JUMP_BYTES);
            jump(instruction.getNearBranchTarget(), instruction);
        } else if (instruction.getNearBranchTarget() != 0 || instruction.getMemoryBase() == Register.EIP) {
            throw new Refusal("an instruction cannot be moved", instruction);
        } else {
            copy(instruction, operands);
        }
    }

    private void copy(Instruction instruction, ConstantOffsets operands) throws Refusal {
        int start = size;
        System.arraycopy(
                displaced.code(),
                (int) (instruction.getIP() - displaced.address()),
                out,
                start,
                instruction.getLength());
        size += instruction.getLength();
        if (instruction.isIPRelativeMemoryOperand()) {
            putInt(
                    out,
                    start + operands.displacementOffset,
                    distance(instruction.ipRelativeMemoryAddress(), size, instruction));
        }
    }

    /** A callee must return into the function itself, where an exception's unwinder knows its way. */
    private void moveCall(Instruction call) throws Refusal {
        put(PUSH_IMM32);
        putInt((int) call.getNextIP());
        putInt(MOV_TO_RSP_PLUS_4);
        putInt((int) (call.getNextIP() >>> Integer.SIZE));
        if (call.isCallNear()) {
            jump(call.getNearBranchTarget(), call);
            return;
        }
        Instruction jump = call.copy();
        jump.setCode(Code.JMP_RM64);
        if (jump.getMemoryBase() == Register.RSP) {
            if (jump.getMemoryDisplacement64() < 0) {
                throw new Refusal("an instruction cannot be moved", call);
            }
            jump.setMemoryDisplacement64(jump.getMemoryDisplacement64() + Long.BYTES);
            jump.setMemoryDisplSize(Long.BYTES);
        }
        if (new Encoder(64, this::put).tryEncode(jump, destination + size) instanceof String) {
            throw new Refusal("an instruction cannot be moved", call);
        }
    }

    private void jump(long target, Instruction instruction) throws Refusal {
        put(JMP_REL32);
        putInt(distance(target, size + Integer.BYTES, instruction));
    }

    private void put(byte value) {
        out[size++] = value;
    }

    private void putInt(int value) {
        putInt(out, size, value);
        size += Integer.BYTES;
    }

    // A ByteBuffer would take a tenth of the time of hooking a whole game, which is over before it is compiled.
    private static void putInt(byte[] bytes, int at, int value) {
        for (int i = 0; i < Integer.BYTES; i++) {
            bytes[at + i] = (byte) (value >> (Byte.SIZE * i));
        }
    }

    private int distance(long target, int end, Instruction instruction) throws Refusal {
        long distance = target - destination - end;
        if (distance != (int) distance) {
            throw new Refusal("there is no free memory near what it refers to", instruction);
        }
        return (int) distance;
    }
}
