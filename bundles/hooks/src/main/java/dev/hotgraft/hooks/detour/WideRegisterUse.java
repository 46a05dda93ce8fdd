package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.EncodingKind;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.dec.Decoder;
import com.github.icedland.iced.x86.dec.DecoderError;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Judges whether values may be in the registers of AVX or AVX-512 across a call of a function. All conventions give
 * those up, so only code that names them can pass one, and only a caller that knows all that its callee runs can keep
 * one there. It reads all of a file's code once, so it is for a thread in the background.
 */
public final class WideRegisterUse {
    private static final int PIECE_BYTES = 64 << 10;

    private final CodeMemory memory;
    private final Atlas atlas;
    private final Map<Atlas.Code, Set<Long>> byFile = new WeakHashMap<>();

    public WideRegisterUse(CodeMemory memory, Atlas atlas) {
        this.memory = memory;
        this.atlas = atlas;
    }

    /** Code that no file describes may do anything. */
    public synchronized boolean isPossibleAt(long address) {
        Atlas.Span function = atlas.functionAround(address).orElse(null);
        return function == null
                || byFile.computeIfAbsent(atlas.codeAround(address), this::exposedIn)
                        .contains(function.start());
    }

    /** The functions that name such a register, and those that they can know all about. */
    private Set<Long> exposedIn(Atlas.Code file) {
        Set<Atlas.Span> users = new HashSet<>();
        file.spans().forEach(span -> findUsers(span, users));
        Set<Long> exposed = new HashSet<>();
        Set<Atlas.Span> seen = new HashSet<>(users);
        for (Deque<Atlas.Span> unread = new ArrayDeque<>(users); unread.poll() instanceof Atlas.Span function; ) {
            List<Instruction> code = Instructions.of(function, memory);
            if (users.contains(function) || code.stream().noneMatch(this::callsUnknownCode)) {
                exposed.add(function.start());
                code.stream()
                        .map(Instruction::getNearBranchTarget)
                        .filter(target -> target != 0 && (target < function.start() || target >= function.end()))
                        .flatMap(target -> atlas.functionAround(target).stream())
                        .filter(seen::add)
                        .forEach(unread::add);
            }
        }
        return exposed;
    }

    private void findUsers(Atlas.Span span, Set<Atlas.Span> users) {
        Instruction instruction = new Instruction();
        for (long at = span.start(); at < span.end(); ) {
            long end = Math.min(span.end(), at + PIECE_BYTES);
            Decoder decoder = new Decoder(64, memory.read(at, (int) (end - at) + Instructions.LONGEST), at);
            for (long known = 0; decoder.getIP() < end && decoder.getLastError() != DecoderError.NO_MORE_BYTES; ) {
                decoder.decode(instruction);
                if (isWide(instruction)
                        && instruction.getIP() >= known
                        && atlas.functionAround(instruction.getIP()).orElse(null) instanceof Atlas.Span user) {
                    users.add(user);
                    known = user.end();
                }
            }
            at = Math.max(end, decoder.getIP());
        }
    }

    /** Through a pointer, or through one of the linker's stubs, which begin by jumping through one. */
    private boolean callsUnknownCode(Instruction instruction) {
        if (!instruction.isCallNear()) {
            return instruction.isCallNearIndirect();
        }
        long callee = instruction.getNearBranchTarget();
        return Instructions.decode(memory.read(callee, Instructions.LONGEST), callee).stream()
                .filter(first -> first.getCode() != Code.ENDBR64)
                .limit(1)
                .anyMatch(first -> first.isJmpNearIndirect() && first.isIPRelativeMemoryOperand());
    }

    private static boolean isWide(Instruction instruction) {
        if (instruction.getEncoding() != EncodingKind.VEX) {
            return instruction.getEncoding() == EncodingKind.EVEX;
        }
        for (int operand = 0; operand < instruction.getOpCount(); operand++) {
            if (instruction.getOpKind(operand) == OpKind.REGISTER
                    && (Register.isYMM(instruction.getOpRegister(operand))
                            || Register.isK(instruction.getOpRegister(operand)))) {
                return true;
            }
        }
        return false;
    }
}
