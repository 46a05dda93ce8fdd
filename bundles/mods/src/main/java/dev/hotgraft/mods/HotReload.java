package dev.hotgraft.mods;

import dev.hotgraft.lib.catalog.Catalog;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which of the changes in the mods folder are taken up. */
final class HotReload {

    /** Its line in {@code disabled.txt}. No mod can have this ID. */
    static final String SWITCH = "dev.hotgraft.hot-reload";

    private @Nullable Catalog taken;
    private volatile boolean on = true;
    private volatile int waitingChanges;

    int waitingChanges() {
        return waitingChanges;
    }

    boolean isOn() {
        return on;
    }

    /** The catalog to go by: the one just scanned, or with hot reload off the last, but for what was asked for. */
    Catalog choose(Catalog scanned, Set<String> switchedOff, Predicate<String> askedFor) {
        on = !switchedOff.contains(SWITCH);
        Catalog chosen = on || taken == null ? scanned : taken.updatedFrom(scanned, askedFor);
        taken = chosen;
        waitingChanges = (int) Stream.concat(scanned.mods().keySet().stream(), chosen.mods().keySet().stream())
                .distinct()
                .filter(id ->
                        !Objects.equals(scanned.mods().get(id), chosen.mods().get(id)))
                .count();
        return chosen;
    }
}
