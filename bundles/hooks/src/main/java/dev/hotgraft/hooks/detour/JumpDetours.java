package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.Instruction;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Atlas;
import dev.hotgraft.spi.symbol.Place;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The default {@link Detours}, which can also divert any other instruction. */
@Component(service = {Detours.class, JumpDetours.class})
public final class JumpDetours implements Detours {
    private final CodeMemory memory;
    private final Atlas atlas;

    @Activate
    public JumpDetours(@Reference CodeMemory memory, @Reference Atlas atlas) {
        this.memory = memory;
        this.atlas = atlas;
    }

    @Override
    public String name() {
        return "Hotgraft";
    }

    @Override
    public Detour prepare(Place.Entry function, long destination) {
        try {
            return new Jump(memory, entryOf(function), destination, false);
        } catch (Refusal e) {
            throw new HookException(String.valueOf(e.getMessage()));
        }
    }

    /** Throws what {@link #prepare} would if no jump can go over the function's first bytes, whoever places it. */
    public void checkEntry(Place.Entry function) {
        try {
            entryOf(function);
        } catch (Refusal e) {
            throw new HookException(String.valueOf(e.getMessage()));
        }
    }

    private Displaced entryOf(Place.Entry function) throws Refusal {
        byte[] code = codeAt(
                function.address(),
                function.size() == 0 ? Displaced.LOOK_AHEAD : function.size(),
                function.size() != 0);
        return Displaced.atEntry(code, function.address(), function.size());
    }

    private byte[] codeAt(long address, int size, boolean knownToBeCode) {
        if (!knownToBeCode && !memory.executable().test(address)) {
            throw new HookException("there is no code at 0x" + Long.toHexString(address));
        }
        return memory.read(address, size + Displaced.JUMP_BYTES + Instructions.LONGEST);
    }

    /**
     * Like {@link #prepare}, for any instruction. Where a jump might overwrite the target of a branch, a trap of one byte
     * does its work, which is far slower.
     */
    public Detour prepareInstruction(long address, long destination) {
        Atlas.Span function = atlas.functionAround(address).orElse(null);
        byte[] code = codeAt(address, 0, function != null);
        try {
            if (function != null && withRoomForJump(code, address, function) instanceof Displaced displaced) {
                return new Jump(memory, displaced, destination, false);
            }
            return new Jump(memory, Displaced.by(1, code, address, 0), destination, true);
        } catch (Refusal e) {
            throw new HookException(String.valueOf(e.getMessage()));
        }
    }

    private @Nullable Displaced withRoomForJump(byte[] code, long address, Atlas.Span function) throws Refusal {
        List<Instruction> all = Instructions.of(function, memory);
        Instruction first = holding(address, all);
        if (first.getIP() != address) {
            throw new Refusal("it is in the middle of an instruction", first);
        }
        Atlas.Span rest = new Atlas.Span(address + 1, address + Displaced.JUMP_BYTES);
        // A table of jumps could lead anywhere, and so could a piece of the function that was put elsewhere.
        boolean contested = first.getLength() < Displaced.JUMP_BYTES
                && (rest.end() > function.end()
                        || all.stream().anyMatch(instruction -> mayLeadInto(rest, instruction))
                        || !atlas.branchesInto(rest).isEmpty());
        try {
            Displaced displaced = contested ? null : Displaced.by(Displaced.JUMP_BYTES, code, address, 0);
            // What follows a return or a jump is reached from somewhere, even if it looks like padding.
            return displaced != null && displaced.length(0) >= Displaced.JUMP_BYTES ? displaced : null;
        } catch (Refusal _) {
            return null;
        }
    }

    private static boolean mayLeadInto(Atlas.Span span, Instruction instruction) {
        long target = instruction.getNearBranchTarget();
        return (target >= span.start() && target < span.end())
                || (instruction.isJmpNearIndirect() && !instruction.isIPRelativeMemoryOperand());
    }

    private static Instruction holding(long address, List<Instruction> instructions) {
        return instructions.stream()
                .filter(instruction -> instruction.getNextIP() > address)
                .findFirst()
                .orElseThrow();
    }

    /** The start of the instruction that holds an address, if that is in a function which the file describes. */
    public OptionalLong instructionAround(long address) {
        return atlas.functionAround(address).stream()
                .mapToLong(function ->
                        holding(address, Instructions.of(function, memory)).getIP())
                .findFirst();
    }

    @Override
    public void enable(List<Detour> detours) {
        Jump.enable(detours, memory);
    }

    @Override
    public void disable(List<Detour> detours) {
        Jump.disable(detours, memory);
    }
}
