package dev.hotgraft.hooks.stub;

import static com.github.icedland.iced.x86.asm.AsmRegisters.dword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.eax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.edx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.qword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rbx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rdx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rsp;
import static com.github.icedland.iced.x86.asm.AsmRegisters.xmmword_ptr;

import com.github.icedland.iced.x86.ICRegister;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.asm.AsmRegister64;
import com.github.icedland.iced.x86.asm.AsmRegisterXMM;
import com.github.icedland.iced.x86.asm.CodeAssembler;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.platform.Stretch;

/**
 * The part of a {@link Crossing} that keeps the registers, since an optimising compiler may rely on any that the
 * original leaves alone.
 *
 * @param anywhere whether the flags, the x87 stack and the red zone may be in use too
 * @param wideStateBytes the size of XSAVE's area, or 0 to keep the general and SSE registers alone
 */
record SavedRegisters(Assembly code, boolean anywhere, int wideStateBytes) {
    static final int RED_ZONE = 128;

    private static final int COUNT = 16;
    private static final int RBX = 3;
    private static final int RSP = 4;
    private static final int RBP = 5;
    private static final int R12 = 12;
    private static final int X87_STATE = 0x01;
    private static final int AVX_AND_AVX512_STATE = 0xe4;
    private static final int XSAVE_MXCSR = 24;
    private static final int XSAVE_HEADER = 512;
    private static final int XSAVE_ALIGNMENT = 64;

    /** Leaves the address of the {@code struct call} in rbx, and the stack ready for a call. */
    void save() {
        CodeAssembler asm = code.asm;
        describe(Stretch.Depth.NONE);
        if (anywhere) {
            asm.pushfq();
            asm.cld();
        }
        asm.sub(rsp, anywhere ? NativeLayout.CALL_FLAGS : NativeLayout.CALL_SITE_RETURN_ADDRESS);
        describe(new Stretch.Depth(NativeLayout.CALL_SITE_RETURN_ADDRESS));
        for (int i = 0; i < COUNT; i++) {
            if (i != RSP) {
                asm.mov(qword_ptr(rsp, generalAt(i)), general(i));
            }
            asm.movups(xmmword_ptr(rsp, vectorAt(i)), vector(i));
        }
        asm.mov(rbx, rsp);
        describe(new Stretch.SavedCall());
        for (int i = 0; i < COUNT && !anywhere; i++) {
            if (restoredFrom(generalAt(i)) != generalAt(i)) {
                asm.mov(qword_ptr(rbx, restoredFrom(generalAt(i))), general(i));
            }
            if (restoredFrom(vectorAt(i)) != vectorAt(i)) {
                asm.movups(xmmword_ptr(rbx, restoredFrom(vectorAt(i))), vector(i));
            }
        }
        asm.lea(rax, qword_ptr(rbx, NativeLayout.CALL_RETURN_ADDRESS + (anywhere ? RED_ZONE : 0)));
        asm.mov(qword_ptr(rbx, NativeLayout.CALL_RSP), rax);
        if (wideStateBytes == 0) {
            // A compiler need not align the stack for a function that it knows to manage without.
            asm.and(rsp, -16);
        } else {
            saveWideState();
        }
    }

    void describe(Stretch.Caller caller) {
        code.from(anywhere ? null : caller);
    }

    private void saveWideState() {
        CodeAssembler asm = code.asm;
        asm.sub(rsp, wideStateBytes);
        asm.and(rsp, -XSAVE_ALIGNMENT);
        asm.xor(edx, edx);
        for (int at = 0; at < XSAVE_ALIGNMENT; at += Long.BYTES) {
            asm.mov(qword_ptr(rsp, XSAVE_HEADER + (long) at), rdx);
        }
        asm.mov(eax, wideParts());
        asm.xsave64(qword_ptr(rsp));
        asm.vzeroupper();
        if (anywhere) {
            asm.emms();
        }
    }

    // At a function's entry the x87 stack is empty, and may bring back a result.
    private int wideParts() {
        return AVX_AND_AVX512_STATE | (anywhere ? X87_STATE : 0);
    }

    /** Leaves the stack as it was at the stub's entry. {@code setFlags} emits code that may still read the frame. */
    void restore(Runnable setFlags) {
        CodeAssembler asm = code.asm;
        if (wideStateBytes != 0) {
            // XRSTOR loads the floating-point mode too, which is already right.
            asm.stmxcsr(dword_ptr(rsp, XSAVE_MXCSR));
            asm.mov(eax, wideParts());
            asm.xor(edx, edx);
            asm.xrstor64(qword_ptr(rsp));
        }
        for (int i = 0; i < COUNT; i++) {
            asm.movups(vector(i), xmmword_ptr(rbx, restoredFrom(vectorAt(i))));
            if (i != RBX && i != RSP && (anywhere || (i != RBP && i < R12))) {
                asm.mov(general(i), qword_ptr(rbx, restoredFrom(generalAt(i))));
            }
        }
        setFlags.run();
        discardDownTo(anywhere ? NativeLayout.CALL_FLAGS : NativeLayout.CALL_SITE_RETURN_ADDRESS);
        if (anywhere) {
            asm.popfq();
        }
    }

    /** Restores rbx, and takes the frame off the stack up to an offset. */
    void discardDownTo(int offset) {
        code.asm.mov(rsp, rbx);
        code.asm.mov(rbx, qword_ptr(rsp, NativeLayout.CALL_RBX));
        describe(new Stretch.Depth(offset));
        code.asm.lea(rsp, qword_ptr(rsp, offset));
        describe(Stretch.Depth.NONE);
    }

    private int restoredFrom(int savedAt) {
        int outcome = NativeLayout.outcomeOfRegister(savedAt);
        return anywhere || outcome < 0 ? savedAt : outcome;
    }

    private static int generalAt(int index) {
        return NativeLayout.CALL_RAX + index * Long.BYTES;
    }

    private static int vectorAt(int index) {
        return NativeLayout.CALL_XMM + index * NativeLayout.XMM_BYTES;
    }

    private static AsmRegister64 general(int index) {
        return new AsmRegister64(new ICRegister(Register.RAX + index));
    }

    private static AsmRegisterXMM vector(int index) {
        return new AsmRegisterXMM(new ICRegister(Register.XMM0 + index));
    }
}
