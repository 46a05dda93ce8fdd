package dev.hotgraft.hooks;

import static com.github.icedland.iced.x86.asm.AsmRegisters.dword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.eax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.ecx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.qword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.r11;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rbx;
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
import com.github.icedland.iced.x86.asm.AsmRegisters;
import com.github.icedland.iced.x86.asm.CodeAssembler;
import com.github.icedland.iced.x86.asm.CodeLabel;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.platform.CodeMemory;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * The machine code between a hooked function and Java.
 *
 * <p>It saves every register that a call may change into a {@code struct call}, since an optimising compiler may rely
 * on any that the original leaves alone. It knows no signature and can run at any address, so it is assembled once
 * and copied for each function, behind three words that differ.
 */
final class EntryStub {

    private static final int HEADER_BYTES = 32;
    private static final int FRAME_BYTES = NativeLayout.CALL_RETURN_ADDRESS;
    private static final int XMM_COUNT = 16;

    // In the order of struct call, from rax on.
    private static final List<AsmRegister64> SAVED =
            List.of(rax, AsmRegisters.rcx, rdx, rsi, rdi, AsmRegisters.r8, AsmRegisters.r9, AsmRegisters.r10, r11, rbx);

    /** One function's copy. */
    record Placed(long block, CodeMemory memory) {

        void connect(long upcall, long original, int stackWords) {
            memory.write(
                    block,
                    ByteBuffer.allocate(3 * Long.BYTES)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .putLong(upcall)
                            .putLong(original)
                            .putLong(stackWords)
                            .array());
        }
    }

    private final CodeAssembler asm = new CodeAssembler(64);
    private final CodeLabel upcall = asm.createLabel();
    private final CodeLabel original = asm.createLabel();
    private final CodeLabel stackWords = asm.createLabel();
    private final Shim.StubSupport support;
    private final ByteArrayOutputStream code = new ByteArrayOutputStream();

    private EntryStub(Shim.StubSupport support) {
        this.support = support;
    }

    static EntryStub assemble(Shim.StubSupport support) {
        EntryStub stub = new EntryStub(support);
        stub.header();
        stub.body();
        if (stub.asm.assemble(stub.code::write, 0) instanceof String error) {
            throw new IllegalStateException(error);
        }
        return stub;
    }

    int size() {
        return code.size();
    }

    static long entryOf(long block) {
        return block + HEADER_BYTES;
    }

    Placed placeAt(long block, CodeMemory memory) {
        memory.write(block, code.toByteArray());
        return new Placed(block, memory);
    }

    private void header() {
        for (CodeLabel word : List.of(upcall, original, stackWords)) {
            asm.label(word);
            asm.db(new byte[Long.BYTES]);
        }
        asm.db(new byte[HEADER_BYTES - 3 * Long.BYTES]);
    }

    // Throughout, rbx is the frame and r11 the struct thread.
    private void body() {
        CodeLabel attach = asm.createLabel();
        CodeLabel attached = asm.createLabel();
        CodeLabel noStack = asm.createLabel();
        CodeLabel withoutMods = asm.createLabel();
        CodeLabel didNotReturn = asm.createLabel();

        saveRegisters();
        asm.mov(rax, support.closedFlag());
        asm.cmp(qword_ptr(rax), 0);
        asm.jne(withoutMods);
        loadThread();
        asm.test(r11, r11);
        asm.je(attach);
        asm.label(attached);
        asm.cmp(dword_ptr(r11, NativeLayout.THREAD_IN_JAVA), 0);
        asm.jne(withoutMods);
        asm.cmp(rsp, qword_ptr(r11, NativeLayout.THREAD_STACK_LOW));
        asm.jb(noStack);
        asm.cmp(rsp, qword_ptr(r11, NativeLayout.THREAD_STACK_HIGH));
        asm.ja(noStack);

        callJava();
        asm.mov(rdi, field(NativeLayout.CALL_OUTCOME));
        asm.test(rdi, rdi);
        asm.jne(didNotReturn);
        restoreRegisters();
        asm.ret();

        asm.label(attach);
        asm.mov(rax, support.attachThread());
        callAligned(() -> asm.call(rax));
        asm.mov(r11, rax);
        asm.test(r11, r11);
        asm.jne(attached);
        asm.jmp(withoutMods);

        asm.label(noStack);
        asm.mov(rax, support.skippedCalls());
        asm.lock().inc(qword_ptr(rax));
        asm.label(withoutMods);
        restoreRegisters();
        asm.jmp(qword_ptr(original));

        asm.label(didNotReturn);
        asm.js(withoutMods);
        replay();
    }

    private void callJava() {
        asm.mov(dword_ptr(r11, NativeLayout.THREAD_IN_JAVA), 1);
        asm.stmxcsr(dword_ptr(r11, NativeLayout.THREAD_MXCSR));
        asm.mov(eax, dword_ptr(r11, NativeLayout.THREAD_MXCSR));
        asm.mov(dword_ptr(rbx, NativeLayout.CALL_MXCSR), eax);
        asm.mov(rax, qword_ptr(r11, NativeLayout.THREAD_ERRNO_AT));
        asm.mov(eax, dword_ptr(rax));
        asm.mov(dword_ptr(r11, NativeLayout.THREAD_ERRNO), eax);
        asm.mov(rax, qword_ptr(original));
        asm.mov(field(NativeLayout.CALL_TARGET), rax);
        asm.mov(rax, qword_ptr(stackWords));
        asm.mov(field(NativeLayout.CALL_STACK_WORDS), rax);
        asm.mov(field(NativeLayout.CALL_OUTCOME), NativeLayout.OUTCOME_RETURNED);

        asm.mov(rdi, rbx);
        callAligned(() -> asm.call(qword_ptr(upcall)));

        // The JVM has put back the floating-point mode of the entry, but the original may have set another.
        CodeLabel sameMode = asm.createLabel();
        loadThread();
        asm.mov(eax, dword_ptr(r11, NativeLayout.THREAD_MXCSR));
        asm.cmp(eax, dword_ptr(rbx, NativeLayout.CALL_MXCSR));
        asm.je(sameMode);
        asm.ldmxcsr(dword_ptr(r11, NativeLayout.THREAD_MXCSR));
        asm.label(sameMode);
        asm.mov(rax, qword_ptr(r11, NativeLayout.THREAD_ERRNO_AT));
        asm.mov(ecx, dword_ptr(r11, NativeLayout.THREAD_ERRNO));
        asm.mov(dword_ptr(rax), ecx);
        asm.mov(dword_ptr(r11, NativeLayout.THREAD_IN_JAVA), 0);
    }

    /** Leaves as if by a tail call, so that the unwinder never meets this stub. The outcome is in rdi. */
    private void replay() {
        asm.mov(rsi, field(NativeLayout.CALL_ESCAPE_OBJECT));
        asm.mov(rdx, field(NativeLayout.CALL_ESCAPE_VALUE));
        asm.mov(rbx, field(NativeLayout.CALL_RBX));
        asm.add(rsp, FRAME_BYTES);
        asm.mov(rax, support.replay());
        asm.jmp(rax);
    }

    /** A compiler need not align the stack for a function that it knows to manage without. */
    private void callAligned(Runnable call) {
        asm.and(rsp, -16);
        call.run();
        asm.mov(rsp, rbx);
    }

    private void loadThread() {
        asm.mov(r11, qword_ptr(support.threadSlot()).fs());
    }

    private void saveRegisters() {
        asm.sub(rsp, FRAME_BYTES);
        for (int i = 0; i < SAVED.size(); i++) {
            asm.mov(generalSlot(i), SAVED.get(i));
        }
        for (int i = 0; i < XMM_COUNT; i++) {
            asm.movups(xmmSlot(i), xmm(i));
        }
        asm.mov(rbx, rsp);
    }

    private void restoreRegisters() {
        for (int i = 0; i < XMM_COUNT; i++) {
            asm.movups(xmm(i), xmmSlot(i));
        }
        for (int i = 0; i < SAVED.size(); i++) {
            asm.mov(SAVED.get(i), generalSlot(i));
        }
        asm.add(rsp, FRAME_BYTES);
    }

    private static AsmMemoryOperand field(int offset) {
        return qword_ptr(rbx, offset);
    }

    private static AsmMemoryOperand generalSlot(int index) {
        return qword_ptr(rsp, NativeLayout.CALL_RAX + (long) index * Long.BYTES);
    }

    private static AsmMemoryOperand xmmSlot(int index) {
        return xmmword_ptr(rsp, NativeLayout.CALL_XMM + (long) index * NativeLayout.XMM_BYTES);
    }

    private static AsmRegisterXMM xmm(int index) {
        return new AsmRegisterXMM(new ICRegister(Register.XMM0 + index));
    }
}
