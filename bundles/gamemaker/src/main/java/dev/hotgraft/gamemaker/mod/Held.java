package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.value.Value;
import dev.hotgraft.gamemaker.runner.RValue;
import dev.hotgraft.gamemaker.runner.Roots;
import org.jspecify.annotations.Nullable;

/** A value of the collector's that is rooted while the pool has it. Two are equal if they are the same in the game. */
abstract sealed class Held permits HeldArray, HeldStruct {
    final Session session;
    final Value<Roots.Root> root;
    private final Roots roots;
    private final long identity;

    Held(Session session, Roots roots, Value<Roots.Root> root) {
        this.session = session;
        this.roots = roots;
        this.root = root;
        this.identity = root.get().identity();
    }

    final RValue.Bits bits() {
        return roots.valueOf(root.get());
    }

    final void giveTo(long slot) {
        roots.give(slot, root.get());
    }

    public final void close() {
        root.close();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Held held && held.identity == identity;
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(identity);
    }
}
