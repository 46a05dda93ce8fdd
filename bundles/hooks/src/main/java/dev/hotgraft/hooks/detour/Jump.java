package dev.hotgraft.hooks.detour;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.CodeMemory.Edit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A jump, or a trap, in place of some instructions, and the moved copy of those. */
final class Jump implements Detours.Detour {
    private final CodeMemory memory;
    private final long original;
    private final int length;
    private final Edit edit;
    private boolean reachable;

    Jump(CodeMemory memory, Displaced displaced, byte[] patch) throws Refusal {
        long address = displaced.address();
        this.memory = memory;
        this.original = memory.allocateNear(address, Relocator.room(displaced))
                .orElseThrow(() -> new HookException("there is no free memory near it"));
        this.length = displaced.length(patch.length);
        memory.stage(original, Relocator.relocate(displaced, original));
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
            if (!((Jump) detour).reachable) {
                edits.add(((Jump) detour).edit);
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
