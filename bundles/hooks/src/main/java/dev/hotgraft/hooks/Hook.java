package dev.hotgraft.hooks;

import dev.hotgraft.hooks.chain.Link;
import dev.hotgraft.hooks.stub.Filter;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.owner.Owner;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One hook, counter or patch of a mod. It outlasts its place, if that is in a library which the game unloads. */
final class Hook {
    final Owner owner;
    final String name;

    /** Whether its library is loaded. */
    final BooleanSupplier isPresent;

    /** Finds or makes its place, under the engine's lock. */
    final Function<Places, Change> locate;

    /** Only one that runs in a chain has a link, and only a counter a tally. */
    @Nullable
    Link link;

    @Nullable
    Tally tally;

    /** Null if it agrees with any. */
    @Nullable
    Signature signature;

    Filter filter = Filter.ALL;

    // Guarded by the engine.
    @Nullable
    Change place;

    boolean live;

    Hook(Owner owner, String name, BooleanSupplier isPresent, Function<Places, Change> locate) {
        this.owner = owner;
        this.name = name;
        this.isPresent = isPresent;
        this.locate = locate;
    }

    boolean isPatch() {
        return link == null && tally == null;
    }
}
