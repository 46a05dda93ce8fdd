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

import com.github.icedland.iced.x86.asm.AsmMemoryOperand;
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
 * <p>It knows no signature and can run at any address, so it is assembled once and copied for each function, behind
 * three words that differ.
 */
final class EntryStub {

    private static final int HEADER_BYTES = 32;
    // Each level of a hooked recursion takes about a kilobyte more stack than the game has allowed for.
    private static final int DEEPEST_NESTING = 500;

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
    private final SavedRegisters registers;
    private final ByteArrayOutputStream code = new ByteArrayOutputStream();

    private EntryStub(Shim.StubSupport support) {
        this.support = support;
        this.registers = new SavedRegisters(asm, support.avx());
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

        registers.save();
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
        asm.cmp(dword_ptr(r11, NativeLayout.THREAD_DEPTH), DEEPEST_NESTING);
        asm.jae(noStack);

        callJava();
        asm.mov(rdi, field(NativeLayout.CALL_OUTCOME));
        asm.test(rdi, rdi);
        asm.jne(didNotReturn);
        registers.restore();
        asm.ret();

        asm.label(attach);
        asm.mov(rax, support.attachThread());
        asm.call(rax);
        asm.mov(r11, rax);
        asm.test(r11, r11);
        asm.jne(attached);
        asm.jmp(withoutMods);

        asm.label(noStack);
        asm.mov(rax, support.skippedCalls());
        asm.lock().inc(qword_ptr(rax));
        asm.label(withoutMods);
        registers.restore();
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
        asm.call(qword_ptr(upcall));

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
        registers.discard();
        asm.mov(rax, support.replay());
        asm.jmp(rax);
    }

    private void loadThread() {
        asm.mov(r11, qword_ptr(support.threadSlot()).fs());
    }

    private static AsmMemoryOperand field(int offset) {
        return qword_ptr(rbx, offset);
    }
}
