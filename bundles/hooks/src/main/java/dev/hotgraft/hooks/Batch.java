package dev.hotgraft.hooks;

import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.platform.CodeMemory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Diversions that are switched in one step, so that pages are opened and threads waited for once. */
final class Batch {
    private final CodeMemory memory;
    private final Map<Detours, List<Detours.Detour>> detours = new HashMap<>();
    private final List<CodeMemory.Edit> edits = new ArrayList<>();
    private final List<Runnable> afterwards = new ArrayList<>();
    private List<CodeMemory.Edit> stay = List.of();

    Batch(CodeMemory memory) {
        this.memory = memory;
    }

    void add(Detours provider, Detours.Detour detour) {
        detours.computeIfAbsent(provider, _ -> new ArrayList<>()).add(detour);
    }

    void add(CodeMemory.Edit edit) {
        edits.add(edit);
    }

    /** Runs the work once all else has succeeded. */
    void then(Runnable work) {
        afterwards.add(work);
    }

    /** Whether an edit could not be taken back, because something else has built on it. */
    boolean stays(CodeMemory.Edit edit) {
        return stay.contains(edit);
    }

    /** Switches all on, or none. */
    void apply() {
        memory.apply(edits);
        List<Detours> done = new ArrayList<>();
        try {
            detours.forEach((provider, own) -> {
                provider.enable(own);
                done.add(provider);
            });
        } catch (RuntimeException e) {
            detours.keySet().retainAll(done);
            afterwards.clear();
            revert();
            throw e;
        }
        afterwards.forEach(Runnable::run);
    }

    void revert() {
        stay = memory.revert(edits);
        detours.forEach(Detours::disable);
        afterwards.forEach(Runnable::run);
    }
}
