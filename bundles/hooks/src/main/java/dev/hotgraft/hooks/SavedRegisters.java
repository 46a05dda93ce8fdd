package dev.hotgraft.hooks;

import static com.github.icedland.iced.x86.asm.AsmRegisters.byte_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.qword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.r10;
import static com.github.icedland.iced.x86.asm.AsmRegisters.r11;
import static com.github.icedland.iced.x86.asm.AsmRegisters.r8;
import static com.github.icedland.iced.x86.asm.AsmRegisters.r9;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rbx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rcx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rdi;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rdx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rsi;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rsp;
import static com.github.icedland.iced.x86.asm.AsmRegisters.xmmword_ptr;

import com.github.icedland.iced.x86.ICRegister;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.asm.AsmMemoryOperand;
import com.github.icedland.iced.x86.asm.AsmRegister64;
import com.github.icedland.iced.x86.asm.AsmRegisterXMM;
import com.github.icedland.iced.x86.asm.AsmRegisterYMM;
import com.github.icedland.iced.x86.asm.CodeAssembler;
import com.github.icedland.iced.x86.asm.CodeLabel;
import dev.hotgraft.spi.call.NativeLayout;
import java.util.List;

/**
 * The part of {@link EntryStub} that keeps every register which a call may change, since an optimising compiler may
 * rely on any that the original leaves alone.
 */
record SavedRegisters(CodeAssembler asm, boolean avx) {

    private static final int FRAME_BYTES = NativeLayout.CALL_RETURN_ADDRESS;
    private static final int VECTORS = 16;

    // In the order of struct call, from rax on.
    private static final List<AsmRegister64> GENERAL = List.of(rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11);

    // Below the struct call: the upper halves of the AVX registers, and whether they were saved.
    private static final int UPPER_HALVES = -VECTORS * NativeLayout.XMM_BYTES;
    private static final int HAS_UPPER_HALVES = UPPER_HALVES - NativeLayout.XMM_BYTES;

    /** Leaves the address of the {@code struct call} in rbx, and the stack ready for a call. */
    void save() {
        asm.sub(rsp, FRAME_BYTES);
        asm.mov(qword_ptr(rsp, NativeLayout.CALL_RBX), rbx);
        asm.mov(rbx, rsp);
        asm.add(rsp, HAS_UPPER_HALVES);
        // A compiler need not align the stack for a function that it knows to manage without.
        asm.and(rsp, -16);
        for (int i = 0; i < GENERAL.size(); i++) {
            asm.mov(generalSlot(i), GENERAL.get(i));
        }
        for (int i = 0; i < VECTORS; i++) {
            asm.movups(vectorSlot(NativeLayout.CALL_XMM, i), xmm(i));
        }
        if (avx) {
            saveUpperHalvesIfUsed();
        }
    }

    /** They are nearly always zero, and loading them regardless would slow the game's SSE code on some processors. */
    private void saveUpperHalvesIfUsed() {
        CodeLabel done = asm.createLabel();
        asm.vextractf128(vectorSlot(UPPER_HALVES, 0), ymm(0), 1);
        for (int i = 1; i < VECTORS; i++) {
            asm.vorps(ymm(0), ymm(0), ymm(i));
        }
        asm.vextractf128(xmm(0), ymm(0), 1);
        asm.vptest(xmm(0), xmm(0));
        asm.setne(byte_ptr(rbx, HAS_UPPER_HALVES));
        asm.je(done);
        for (int i = 1; i < VECTORS; i++) {
            asm.vextractf128(vectorSlot(UPPER_HALVES, i), ymm(i), 1);
        }
        asm.label(done);
        asm.vzeroupper();
    }

    /** Leaves the stack as it was at the function's entry. */
    void restore() {
        for (int i = 0; i < VECTORS; i++) {
            asm.movups(xmm(i), vectorSlot(NativeLayout.CALL_XMM, i));
        }
        CodeLabel general = asm.createLabel();
        if (avx) {
            asm.cmp(byte_ptr(rbx, HAS_UPPER_HALVES), 0);
            asm.je(general);
            for (int i = 0; i < VECTORS; i++) {
                asm.vinsertf128(ymm(i), ymm(i), vectorSlot(UPPER_HALVES, i), 1);
            }
        }
        asm.label(general);
        for (int i = 0; i < GENERAL.size(); i++) {
            asm.mov(GENERAL.get(i), generalSlot(i));
        }
        discard();
    }

    /** The same for the stack and rbx, with the other registers left as they are. */
    void discard() {
        asm.mov(rsp, rbx);
        asm.mov(rbx, qword_ptr(rsp, NativeLayout.CALL_RBX));
        asm.add(rsp, FRAME_BYTES);
    }

    private static AsmMemoryOperand generalSlot(int index) {
        return qword_ptr(rbx, NativeLayout.CALL_RAX + (long) index * Long.BYTES);
    }

    private static AsmMemoryOperand vectorSlot(int start, int index) {
        return xmmword_ptr(rbx, start + (long) index * NativeLayout.XMM_BYTES);
    }

    private static AsmRegisterXMM xmm(int index) {
        return new AsmRegisterXMM(new ICRegister(Register.XMM0 + index));
    }

    private static AsmRegisterYMM ymm(int index) {
        return new AsmRegisterYMM(new ICRegister(Register.YMM0 + index));
    }
}
