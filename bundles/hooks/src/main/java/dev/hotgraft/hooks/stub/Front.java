package dev.hotgraft.hooks.stub;

import static com.github.icedland.iced.x86.asm.AsmRegisters.qword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rsp;
import static com.github.icedland.iced.x86.asm.AsmRegisters.xmm0;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.ICRegister;
import com.github.icedland.iced.x86.ICRegisters;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemoryOperand;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.asm.AsmRegister64;
import com.github.icedland.iced.x86.asm.CodeAssembler;
import com.github.icedland.iced.x86.asm.CodeLabel;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.Scalar;
import java.util.ArrayList;
import java.util.List;

/** Assembles the code that applies a site's rules. It leaves all registers as they are, but for a result. */
final class Front {
    private static final int[] COMPARE_BY_SIZE = {
        Code.CMP_RM8_IMM8, Code.CMP_RM16_IMM16, Code.CMP_RM32_IMM32, Code.CMP_RM64_IMM32
    };
    private static final int[] FIRST_REGISTER_BY_SIZE = {Register.AL, Register.AX, Register.EAX, Register.RAX};
    // iced lists AH to BH between BL and SPL.
    private static final int HIGH_BYTE_REGISTERS = 4;

    private final Assembly code = new Assembly();
    private final CodeAssembler asm = code.asm;
    private final List<Runnable> outOfLine = new ArrayList<>();

    private Front() {}

    /** Calls that no rule ends jump through the pointer at {@code original}. */
    static Assembly of(List<Rule> rules, long cross, long original) {
        Front front = new Front();
        for (Rule rule : rules) {
            front.apply(rule, cross);
        }
        front.code.jumpThrough(original);
        for (int i = 0; i < front.outOfLine.size(); i++) {
            front.outOfLine.get(i).run();
        }
        return front.code;
    }

    /** A call that fails a filter's first test takes no branch. */
    private void apply(Rule rule, long cross) {
        List<Filter.Test> tests = rule.filter().tests();
        if (tests.isEmpty()) {
            act(rule, cross);
            return;
        }
        CodeLabel passedFirst = asm.createLabel();
        CodeLabel next = asm.createLabel();
        branchIfPassed(tests.getFirst(), passedFirst);
        asm.label(next);
        asm.zero_bytes();
        outOfLine.add(() -> {
            asm.label(passedFirst);
            for (Filter.Test test : tests.subList(1, tests.size())) {
                CodeLabel passed = asm.createLabel();
                branchIfPassed(test, passed);
                asm.jmp(next);
                asm.label(passed);
            }
            act(rule, cross);
            asm.jmp(next);
        });
    }

    private void act(Rule rule, long cross) {
        switch (rule) {
            case Rule.Count count -> outOfLine.add(code.count(count.counter().address()));
            case Rule.Cross _ -> asm.jmp(cross);
            case Rule.Return result -> {
                if (result.type().isFloating()) {
                    code.push(rax);
                    asm.mov(rax, result.bits());
                    asm.movq(xmm0, rax);
                    code.pop(rax);
                } else if (result.type() != Scalar.VOID) {
                    asm.mov(rax, result.bits());
                }
                asm.ret();
            }
        }
    }

    private void branchIfPassed(Filter.Test test, CodeLabel passed) {
        int unused = Long.SIZE - Byte.SIZE * test.type().size();
        for (long value : test.values()) {
            compare(test, value << unused >> unused);
            asm.je(passed);
        }
    }

    private void compare(Filter.Test test, long value) {
        int width = Integer.numberOfTrailingZeros(test.type().size());
        boolean onStack = test.offset() >= NativeLayout.CALL_STACK;
        int above = test.offset() - NativeLayout.CALL_RETURN_ADDRESS;
        int number = (test.offset() - NativeLayout.CALL_RAX) / Long.BYTES;
        int skipped = width == 0 && number >= HIGH_BYTE_REGISTERS ? HIGH_BYTE_REGISTERS : 0;
        ICRegister register =
                onStack ? ICRegister.NONE : new ICRegister(FIRST_REGISTER_BY_SIZE[width] + number + skipped);
        if (value == (int) value) {
            asm.addInstruction(
                    onStack
                            ? Instruction.create(
                                    COMPARE_BY_SIZE[width], new MemoryOperand(ICRegisters.rsp, above), (int) value)
                            : Instruction.create(COMPARE_BY_SIZE[width], register, (int) value));
            return;
        }
        code.push(rax);
        asm.mov(rax, value);
        if (onStack) {
            asm.cmp(qword_ptr(rsp, (long) above + Long.BYTES), rax);
        } else {
            asm.cmp(new AsmRegister64(register), rax);
        }
        code.pop(rax);
    }
}
