package dev.hotgraft.hooks.detour;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.CodeMemory.Edit;
import dev.hotgraft.spi.platform.Stretch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A jump, or a trap, in place of some instructions, and the moved copy of those. */
final class Jump implements Detours.Detour {
    private final CodeMemory memory;
    private final long original;
    private final int length;
    private final Edit edit;
    private final long trapTarget;
    private final int[] starts;
    private boolean reachable;

    Jump(CodeMemory memory, Displaced displaced, long destination, boolean byTrap) throws Refusal {
        long address = displaced.address();
        byte[] patch = byTrap ? new byte[] {CodeMemory.TRAP} : Relocator.jump(address, destination);
        this.trapTarget = byTrap ? destination : 0;
        this.memory = memory;
        this.original = memory.allocateNear(address, Relocator.room(displaced))
                .orElseThrow(() -> new HookException("there is no free memory near it"));
        this.length = displaced.length(patch.length);
        Relocator.Moved moved = Relocator.relocate(displaced, original);
        this.starts = moved.starts();
        memory.stage(
                original,
                moved.code(),
                List.of(new Stretch(0, moved.code().length, new Stretch.Moved(address, starts, length))));
        boolean oneStep = displaced.instructions().size() == 1 && address % Long.BYTES + patch.length <= Long.BYTES;
        this.edit = new Edit(
                address,
                Arrays.copyOf(displaced.code(), patch.length),
                patch,
                oneStep ? CodeMemory.UNATTENDED : original);
    }

    @Override
    public long original() {
        return original;
    }

    @Override
    public long movedCopyOf(long instruction) {
        int start = starts[(int) (instruction - edit.address())];
        if (start == 0) {
            throw new BadAddressException("No instruction begins at 0x" + Long.toHexString(instruction));
        }
        return original + start;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public boolean isOutdated() {
        return !reachable && !Arrays.equals(memory.read(edit.address(), edit.old().length), edit.old());
    }

    @Override
    public void abandon() {
        memory.forget(edit);
    }

    static void enable(List<Detours.Detour> detours, CodeMemory memory) {
        List<Edit> edits = new ArrayList<>();
        for (Detours.Detour detour : detours) {
            Jump jump = (Jump) detour;
            if (jump.trapTarget != 0) {
                memory.trap(jump.edit.address(), jump.trapTarget);
            }
            if (!jump.reachable) {
                edits.add(jump.edit);
            }
        }
        memory.apply(edits);
        for (Detours.Detour detour : detours) {
            ((Jump) detour).reachable = true;
        }
    }

    /** If another tool has hooked the function since, it calls on through our jump, which is then still in use. */
    static void disable(List<Detours.Detour> detours, CodeMemory memory) {
        List<Edit> stay = memory.revert(
                detours.stream().map(detour -> ((Jump) detour).edit).toList());
        for (Detours.Detour detour : detours) {
            ((Jump) detour).reachable = stay.contains(((Jump) detour).edit);
        }
    }
}
