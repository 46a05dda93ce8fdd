package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.ConstantOffsets;
import com.github.icedland.iced.x86.EncodingKind;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.dec.Decoder;
import dev.hotgraft.spi.hook.Disassembler;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The one implementation of {@link Disassembler}. It also judges what a function and its callers do with registers. */
@Component(service = {Disassembler.class, CodeReader.class})
public final class CodeReader implements Disassembler {
    private static final int MOST_TAIL_CALLERS = 16;

    private final CodeMemory memory;
    private final Atlas atlas;

    @Activate
    public CodeReader(@Reference CodeMemory memory, @Reference Atlas atlas) {
        this.memory = memory;
        this.atlas = atlas;
    }

    @Override
    public List<Line> disassemble(long address, int bytes) {
        byte[] code = memory.read(address, bytes + Instructions.LONGEST);
        List<Line> lines = new ArrayList<>();
        for (Decoder decoder = new Decoder(64, code, address);
                decoder.getIP() < address + Math.min(bytes, code.length); ) {
            Instruction instruction = decoder.decode();
            ConstantOffsets operands = decoder.getConstantOffsets(instruction);
            int start = (int) (instruction.getIP() - address);
            String hex =
                    HexFormat.ofDelimiter(" ").withUpperCase().formatHex(code, start, start + instruction.getLength());
            String[] pattern = hex.split(" ", 0);
            long target = instruction.getNearBranchTarget();
            if (instruction.isIPRelativeMemoryOperand()) {
                target = instruction.ipRelativeMemoryAddress();
                Arrays.fill(pattern, operands.displacementOffset, operands.displacementOffset + Integer.BYTES, "??");
            } else if (target != 0) {
                Arrays.fill(pattern, operands.immediateOffset, pattern.length, "??");
            }
            lines.add(new Line(
                    instruction.getIP(),
                    instruction.getLength(),
                    hex,
                    String.join(" ", pattern),
                    Instructions.text(instruction),
                    target));
        }
        return lines;
    }

    @Override
    public List<Long> callersOf(long address) {
        return branchesTo(address).stream().map(Instruction::getIP).toList();
    }

    private List<Instruction> branchesTo(long address) {
        return atlas.branchesInto(new Atlas.Span(address, address + 1)).stream()
                .flatMap(candidate -> atlas.functionAround(candidate).stream())
                .distinct()
                .flatMap(function -> Instructions.of(function, memory).stream()
                        .filter(instruction -> instruction.getNearBranchTarget() == address)
                        .filter(instruction -> function.start() != address || instruction.isCallNear()))
                .toList();
    }

    /**
     * Whether values may be in the registers of AVX or AVX-512 across a call of this function. All conventions give
     * those up, so only a caller that knows its callee can keep one there, and only code that names them can pass one.
     */
    public boolean mayKeepWideRegisters(long function) {
        Deque<Long> unread = new ArrayDeque<>(List.of(function));
        Set<Long> reached = new HashSet<>(unread);
        while (unread.poll() instanceof Long callee) {
            if (reached.size() > MOST_TAIL_CALLERS || usesWideRegisters(callee)) {
                return true;
            }
            for (long candidate : atlas.branchesInto(new Atlas.Span(callee, callee + 1))) {
                if (usesWideRegisters(candidate)) {
                    return true;
                }
                boolean tailCall = !Instructions.decode(memory.read(candidate, Displaced.JUMP_BYTES), candidate)
                        .getFirst()
                        .isCallNear();
                atlas.functionAround(candidate)
                        .map(Atlas.Span::start)
                        .filter(caller -> tailCall && reached.add(caller))
                        .ifPresent(unread::add);
            }
        }
        return false;
    }

    /** Code that no file describes may do anything. */
    private boolean usesWideRegisters(long address) {
        return atlas.functionAround(address)
                .map(function -> Instructions.of(function, memory).stream().anyMatch(CodeReader::isWide))
                .orElse(true);
    }

    private static boolean isWide(Instruction instruction) {
        for (int operand = 0; operand < instruction.getOpCount(); operand++) {
            if (instruction.getOpKind(operand) == OpKind.REGISTER
                    && (Register.isYMM(instruction.getOpRegister(operand))
                            || Register.isK(instruction.getOpRegister(operand)))) {
                return true;
            }
        }
        return instruction.getEncoding() == EncodingKind.EVEX;
    }
}
