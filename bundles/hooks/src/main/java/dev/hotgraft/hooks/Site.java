package dev.hotgraft.hooks;

import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.platform.LoadedModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The native side of one hooked function. It is kept when its last hook goes, so that hooking again costs nothing. */
final class Site {

    private final @Nullable LoadedModule module;
    private final EntryStub.Placed stub;
    private final Detours.Detour detour;
    private @Nullable Chain chain;
    private boolean diverted;
    private boolean unloaded;

    Site(@Nullable LoadedModule module, EntryStub.Placed stub, Detours.Detour detour) {
        this.module = module;
        this.stub = stub;
        this.detour = detour;
    }

    @Nullable
    Chain chain() {
        return chain;
    }

    void serve(Chain next, long upcall) {
        chain = next;
        stub.connect(upcall, detour.original(), next.stackWords());
    }

    int liveHooks() {
        return chain == null ? 0 : chain.liveCount();
    }

    boolean isOutdated() {
        return !diverted && (chain == null || chain.isEmpty()) && detour.isOutdated();
    }

    boolean isDiverted() {
        return diverted;
    }

    void divert() {
        if (!diverted && !unloaded) {
            detour.enable();
            diverted = true;
        }
    }

    void restore() {
        if (diverted && !unloaded) {
            detour.disable();
            diverted = false;
        }
    }

    /** Returns whether the function's library is gone, after which its address is never written again. */
    boolean abandonUnlessIn(List<LoadedModule> loaded) {
        unloaded = module != null && !loaded.contains(module);
        return unloaded;
    }
}
