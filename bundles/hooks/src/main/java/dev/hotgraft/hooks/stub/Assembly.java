package dev.hotgraft.hooks.stub;

import static com.github.icedland.iced.x86.asm.AsmRegisters.eax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.qword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rcx;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.ICRegisters;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemoryOperand;
import com.github.icedland.iced.x86.asm.AsmMemoryOperand;
import com.github.icedland.iced.x86.asm.AsmRegister64;
import com.github.icedland.iced.x86.asm.CodeAssembler;
import com.github.icedland.iced.x86.asm.CodeAssemblerResult;
import com.github.icedland.iced.x86.asm.CodeLabel;
import com.github.icedland.iced.x86.enc.BlockEncoderOptions;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.Os;
import dev.hotgraft.spi.platform.Stretch;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An assembler, with short forms for data at fixed addresses near the code. */
final class Assembly {
    // From this far away, no branch to the site is short, so the code is as long as it can get.
    private static final int FAR = 1 << 20;

    // Where a thread's block has its own address.
    private static final int WINDOWS_SELF = 0x30;

    private record Mark(CodeLabel start, Stretch.@Nullable Caller caller) {}

    final CodeAssembler asm = new CodeAssembler(64);
    private final List<Mark> marks = new ArrayList<>();
    private int depth;
    private @Nullable CodeAssemblerResult result;

    /** A word of the block that the system keeps for each thread. */
    static AsmMemoryOperand threadWord(long offset) {
        return Os.CURRENT == Os.WINDOWS
                ? qword_ptr(offset).gs()
                : qword_ptr(offset).fs();
    }

    /** Says where the caller is to be found from the next instruction on, or that it cannot be. At first nothing is pushed. */
    void from(Stretch.@Nullable Caller caller) {
        CodeLabel start = asm.createLabel();
        // An instruction can have one label, and another may be waiting.
        asm.zero_bytes();
        asm.label(start);
        asm.zero_bytes();
        marks.add(new Mark(start, caller));
        depth = caller instanceof Stretch.Depth(int bytes) ? bytes : 0;
    }

    void push(AsmRegister64 register) {
        asm.push(register);
        from(new Stretch.Depth(depth + Long.BYTES));
    }

    void pop(AsmRegister64 register) {
        asm.pop(register);
        from(new Stretch.Depth(depth - Long.BYTES));
    }

    /** Those of the code as it was last assembled. */
    List<Stretch> stretches(long address, int length) {
        List<Stretch> stretches = new ArrayList<>();
        int start = 0;
        Stretch.Caller caller = Stretch.Depth.NONE;
        for (int i = 0; i <= marks.size(); i++) {
            int end = i < marks.size() ? (int) (addressOf(marks.get(i).start()) - address) : length;
            if (caller != null && end > start) {
                stretches.add(new Stretch(start, end, caller));
            }
            start = end;
            caller = i < marks.size() ? marks.get(i).caller() : null;
        }
        return stretches;
    }

    private static MemoryOperand near(long address) {
        return new MemoryOperand(ICRegisters.rip, address);
    }

    void jumpThrough(long pointer) {
        asm.addInstruction(Instruction.create(Code.JMP_RM64, near(pointer)));
    }

    void callThrough(long pointer) {
        asm.addInstruction(Instruction.create(Code.CALL_RM64, near(pointer)));
    }

    /**
     * Adds one to a {@link Counter}. The first thread to come owns a word that it needs no lock for.
     *
     * @return what emits the way of the other threads, which belongs where control does not fall into it
     */
    Runnable count(long counter) {
        CodeLabel shared = asm.createLabel();
        CodeLabel done = asm.createLabel();
        push(rax);
        asm.mov(rax, Os.CURRENT == Os.WINDOWS ? threadWord(WINDOWS_SELF) : threadWord(0));
        asm.addInstruction(Instruction.create(Code.CMP_R64_RM64, ICRegisters.rax, near(counter + Counter.OWNER)));
        asm.jne(shared);
        asm.addInstruction(Instruction.create(Code.INC_RM64, near(counter + Counter.OWN)));
        asm.label(done);
        pop(rax);
        return () -> {
            from(new Stretch.Depth(Long.BYTES));
            asm.label(shared);
            asm.lock().addInstruction(Instruction.create(Code.INC_RM64, near(counter + Counter.SHARED)));
            asm.addInstruction(Instruction.create(Code.CMP_RM64_IMM8, near(counter + Counter.OWNER), 0));
            asm.jne(done);
            push(rcx);
            asm.mov(rcx, rax);
            asm.xor(eax, eax);
            asm.lock()
                    .addInstruction(
                            Instruction.create(Code.CMPXCHG_RM64_R64, near(counter + Counter.OWNER), ICRegisters.rcx));
            pop(rcx);
            asm.jmp(done);
            from(Stretch.Depth.NONE);
        };
    }

    byte[] assembleAt(long address) {
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        Object outcome = asm.assemble(code::write, address, BlockEncoderOptions.RETURN_NEW_INSTRUCTION_OFFSETS);
        if (!(outcome instanceof CodeAssemblerResult assembled)) {
            throw new IllegalStateException(String.valueOf(outcome));
        }
        result = assembled;
        return code.toByteArray();
    }

    long addressOf(CodeLabel label) {
        return Objects.requireNonNull(result).getLabelRIP(label);
    }

    /** Reserves room, and stages the code there. */
    long place(CodeMemory memory, long near) {
        long address = reserve(memory, near, assembleAt(near == 0 ? 0 : near + FAR).length);
        byte[] code = assembleAt(address);
        memory.stage(address, code, stretches(address, code.length));
        return address;
    }

    static long reserve(CodeMemory memory, long near, int size) {
        return memory.allocateNear(near, size).orElseThrow(() -> new HookException("there is no free memory near it"));
    }
}
