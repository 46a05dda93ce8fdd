package dev.hotgraft.hooks.stub;

import static com.github.icedland.iced.x86.asm.AsmRegisters.dword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.eax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.ecx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.qword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.r11;
import static com.github.icedland.iced.x86.asm.AsmRegisters.r8;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rbx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rcx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rdi;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rdx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rsi;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rsp;

import com.github.icedland.iced.x86.asm.AsmMemoryOperand;
import com.github.icedland.iced.x86.asm.AsmRegister64;
import com.github.icedland.iced.x86.asm.CodeAssembler;
import com.github.icedland.iced.x86.asm.CodeLabel;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.platform.Os;
import dev.hotgraft.spi.platform.Stretch;
import java.util.List;

/** The code that takes a call into Java and back. It knows no signature, and all sites share one copy of each kind. */
final class Crossing {
    // Each level of a hooked recursion takes some kilobytes more stack than the game has allowed for.
    private static final int DEEPEST_NESTING = 500;

    private static final boolean WINDOWS = Os.CURRENT == Os.WINDOWS;
    private static final List<AsmRegister64> ARGUMENTS = WINDOWS ? List.of(rcx, rdx, r8) : List.of(rdi, rsi, rdx);
    private static final int HOME_SPACE = 32;
    private static final int PAGE_BYTES = 4096;
    private static final int READY_STACK_BYTES = 16 * PAGE_BYTES;
    // In the thread's block.
    private static final int COMMITTED_STACK_END = 0x10;
    private static final int LAST_ERROR = 0x68;

    private final Assembly assembly = new Assembly();
    private final CodeAssembler asm = assembly.asm;
    private final CodeLabel withoutMods = asm.createLabel();
    private final Shim.StubSupport support;
    private final SavedRegisters registers;
    private final long upcall;

    private Crossing(Shim.StubSupport support, long upcall, boolean anywhere, boolean wide) {
        this.support = support;
        this.upcall = upcall;
        this.registers = new SavedRegisters(assembly, anywhere, wide ? support.wideStateBytes() : 0);
    }

    /**
     * For a function's entry. It returns to the site with the zero flag set if the original has yet to run.
     *
     * @param cellFromReturn the distance from the address that it returns to to the site's cell
     * @param wide whether to keep the registers of AVX and AVX-512
     */
    static Assembly atEntry(Shim.StubSupport support, long upcall, int cellFromReturn, boolean wide) {
        Crossing stub = new Crossing(support, upcall, false, wide);
        CodeAssembler asm = stub.asm;
        CodeLabel escaped = asm.createLabel();
        Runnable rarely = stub.enterJava(cellFromReturn);
        asm.cmp(field(NativeLayout.CALL_OUTCOME), 0);
        asm.jg(escaped);
        asm.label(stub.withoutMods);
        stub.registers.restore(() -> asm.cmp(field(NativeLayout.CALL_OUTCOME), NativeLayout.OUTCOME_DECLINED));
        asm.ret();
        rarely.run();
        asm.label(escaped);
        stub.replay();
        return stub.assembly;
    }

    /** For any instruction. The site has stepped over the red zone, and is not returned to. */
    static Assembly anywhere(Shim.StubSupport support, long upcall, int cellFromReturn) {
        Crossing stub = new Crossing(support, upcall, true, true);
        CodeAssembler asm = stub.asm;
        Runnable rarely = stub.enterJava(cellFromReturn);
        asm.label(stub.withoutMods);
        asm.mov(rax, field(NativeLayout.CALL_TARGET));
        asm.mov(field(NativeLayout.CALL_SITE_RETURN_ADDRESS), rax);
        stub.registers.restore(() -> {});
        asm.ret(SavedRegisters.RED_ZONE);
        rarely.run();
        return stub.assembly;
    }

    /** Throughout, rbx is the frame and r11 the struct thread. Returns what emits the rare paths. */
    private Runnable enterJava(int cellFromReturn) {
        CodeLabel attach = asm.createLabel();
        CodeLabel attached = asm.createLabel();
        CodeLabel noStack = asm.createLabel();
        registers.save();
        asm.mov(rcx, field(NativeLayout.CALL_SITE_RETURN_ADDRESS));
        asm.mov(rax, qword_ptr(rcx, (long) cellFromReturn + SiteCode.ORIGINAL));
        asm.mov(field(NativeLayout.CALL_TARGET), rax);
        asm.mov(rax, qword_ptr(rcx, (long) cellFromReturn + SiteCode.NUMBER));
        asm.mov(field(NativeLayout.CALL_SITE), rax);
        asm.mov(field(NativeLayout.CALL_OUTCOME), NativeLayout.OUTCOME_DECLINED);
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
        if (WINDOWS) {
            readyStack();
        }
        callJava();
        return () -> {
            registers.describe(new Stretch.SavedCall());
            asm.label(attach);
            call(support.attachThread());
            asm.mov(r11, rax);
            asm.test(r11, r11);
            asm.jne(attached);
            asm.jmp(withoutMods);
            asm.label(noStack);
            asm.mov(rax, support.skippedCalls());
            asm.lock().inc(qword_ptr(rax));
            asm.jmp(withoutMods);
        };
    }

    /** Windows commits a stack page by page, and compiled Java probes several pages ahead. */
    private void readyStack() {
        CodeLabel nextPage = asm.createLabel();
        CodeLabel ready = asm.createLabel();
        asm.lea(rcx, qword_ptr(rsp, -READY_STACK_BYTES));
        asm.cmp(rcx, qword_ptr(COMMITTED_STACK_END).gs());
        asm.jae(ready);
        asm.mov(rax, rsp);
        asm.label(nextPage);
        asm.sub(rax, PAGE_BYTES);
        asm.test(dword_ptr(rax), eax);
        asm.cmp(rax, rcx);
        asm.ja(nextPage);
        asm.label(ready);
    }

    private void callJava() {
        asm.mov(dword_ptr(r11, NativeLayout.THREAD_IN_JAVA), 1);
        asm.stmxcsr(dword_ptr(r11, NativeLayout.THREAD_MXCSR));
        asm.mov(eax, dword_ptr(r11, NativeLayout.THREAD_MXCSR));
        asm.mov(dword_ptr(rbx, NativeLayout.CALL_MXCSR), eax);
        asm.mov(rax, qword_ptr(r11, NativeLayout.THREAD_ERRNO_AT));
        asm.mov(eax, dword_ptr(rax));
        asm.mov(dword_ptr(r11, NativeLayout.THREAD_ERRNO), eax);
        asm.mov(field(NativeLayout.CALL_OUTCOME), NativeLayout.OUTCOME_RETURNED);
        if (WINDOWS) {
            asm.mov(eax, dword_ptr(LAST_ERROR).gs());
            asm.mov(dword_ptr(r11, NativeLayout.THREAD_LAST_ERROR), eax);
        }
        asm.mov(ARGUMENTS.getFirst(), rbx);
        call(upcall);
        if (WINDOWS && support.wideStateBytes() > 0) {
            // The JVM has restored whole AVX registers, after which the first SSE instruction would take some 60 ns.
            asm.vzeroupper();
        }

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
        if (WINDOWS) {
            asm.mov(ecx, dword_ptr(r11, NativeLayout.THREAD_LAST_ERROR));
            asm.mov(dword_ptr(LAST_ERROR).gs(), ecx);
        }
        asm.mov(dword_ptr(r11, NativeLayout.THREAD_IN_JAVA), 0);
    }

    private void call(long function) {
        asm.mov(rax, function);
        if (WINDOWS) {
            asm.sub(rsp, HOME_SPACE);
        }
        asm.call(rax);
        if (WINDOWS) {
            asm.add(rsp, HOME_SPACE);
        }
    }

    /** Leaves as if by a tail call, so that the unwinder never meets this stub. */
    private void replay() {
        asm.mov(ARGUMENTS.get(0), field(NativeLayout.CALL_OUTCOME));
        asm.mov(ARGUMENTS.get(1), field(NativeLayout.CALL_ESCAPE_OBJECT));
        asm.mov(ARGUMENTS.get(2), field(NativeLayout.CALL_ESCAPE_VALUE));
        registers.discardDownTo(NativeLayout.CALL_RETURN_ADDRESS);
        asm.mov(rax, support.replay());
        asm.jmp(rax);
    }

    private void loadThread() {
        asm.mov(r11, Assembly.threadWord(support.threadSlot()));
    }

    private static AsmMemoryOperand field(int offset) {
        return qword_ptr(rbx, offset);
    }
}
