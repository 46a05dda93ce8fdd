package dev.hotgraft.hooks;

import dev.hotgraft.spi.platform.LoadedModule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some bytes of the game that Hotgraft changes for as long as a hook or a patch wants that. */
abstract class Change {
    final long start;
    final long end;
    final @Nullable LoadedModule module;

    /** All that have a place here, whether or not they are live yet. */
    final List<Hook> hooks = new ArrayList<>(1);

    /** Whether it is among the {@link Places}. */
    boolean claimed;

    boolean applied;

    /** Keeps it from being dealt with twice in one batch. */
    int lastSettling;

    /** Whether its library is gone, after which its address is never written again. */
    boolean abandoned;

    Change(long start, long end, @Nullable LoadedModule module) {
        this.start = start;
        this.end = end;
        this.module = module;
    }

    /** Such as "hook on P_DamageMobj". */
    abstract String describe();

    abstract Diversion diversion();

    /** Lets one of its hooks take effect, as soon as this is applied. */
    void activate(Hook hook) {}

    void deactivate(Hook hook) {}

    /** Brings its code into line with the hooks that have come and gone. */
    void reroute() {}

    final boolean isWanted() {
        for (Hook hook : hooks) {
            if (hook.live) {
                return true;
            }
        }
        return false;
    }
}
