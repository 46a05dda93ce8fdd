package dev.hotgraft.hooks.stub;

import static com.github.icedland.iced.x86.asm.AsmRegisters.eax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.qword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rcx;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.ICRegisters;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemoryOperand;
import com.github.icedland.iced.x86.asm.CodeAssembler;
import com.github.icedland.iced.x86.asm.CodeAssemblerResult;
import com.github.icedland.iced.x86.asm.CodeLabel;
import com.github.icedland.iced.x86.enc.BlockEncoderOptions;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.spi.platform.CodeMemory;
import java.io.ByteArrayOutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An assembler, with short forms for data at fixed addresses near the code. */
final class Assembly {
    // From this far away, no branch to the site is short, so the code is as long as it can get.
    private static final int FAR = 1 << 20;

    final CodeAssembler asm = new CodeAssembler(64);
    private @Nullable CodeAssemblerResult result;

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
        asm.push(rax);
        asm.mov(rax, qword_ptr(0).fs());
        asm.addInstruction(Instruction.create(Code.CMP_R64_RM64, ICRegisters.rax, near(counter + Counter.OWNER)));
        asm.jne(shared);
        asm.addInstruction(Instruction.create(Code.INC_RM64, near(counter + Counter.OWN)));
        asm.label(done);
        asm.pop(rax);
        return () -> {
            asm.label(shared);
            asm.lock().addInstruction(Instruction.create(Code.INC_RM64, near(counter + Counter.SHARED)));
            asm.addInstruction(Instruction.create(Code.CMP_RM64_IMM8, near(counter + Counter.OWNER), 0));
            asm.jne(done);
            asm.push(rcx);
            asm.mov(rcx, rax);
            asm.xor(eax, eax);
            asm.lock()
                    .addInstruction(
                            Instruction.create(Code.CMPXCHG_RM64_R64, near(counter + Counter.OWNER), ICRegisters.rcx));
            asm.pop(rcx);
            asm.jmp(done);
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
        memory.stage(address, assembleAt(address));
        return address;
    }

    static long reserve(CodeMemory memory, long near, int size) {
        return memory.allocateNear(near, size).orElseThrow(() -> new HookException("there is no free memory near it"));
    }
}
