package dev.hotgraft.hooks;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.hooks.stub.Stubs;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.symbol.Place;
import java.util.ArrayList;
import java.util.List;

/** Puts the shim in front of the system's functions that it has named, for good. On Linux the dynamic linker does that. */
final class Interpositions {
    private Interpositions() {}

    static void place(Host host, Stubs stubs, Detours jumps) {
        List<Detours.Detour> detours = new ArrayList<>();
        try {
            for (Shim.Interposition wanted : host.shim().missingInterpositions()) {
                Detours.Detour detour = jumps.prepare(
                        new Place.Entry(wanted.function(), 0, false),
                        stubs.relay(wanted.function(), wanted.replacement()));
                RawMemory.putLong(wanted.originalAt(), detour.original());
                detours.add(detour);
            }
            if (!detours.isEmpty()) {
                jumps.enable(detours);
            }
        } catch (HookException | IllegalStateException e) {
            // Without them a long jump or a thread's end would go past Java's frames.
            String problem = "No hook is safe in this process, because a function of Windows cannot be changed: "
                    + e.getMessage() + ". Another tool may be guarding it.";
            host.alert(problem);
            throw new HookException(problem);
        }
    }
}
