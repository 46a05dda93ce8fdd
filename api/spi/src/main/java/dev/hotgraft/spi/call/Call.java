package dev.hotgraft.spi.call;

import dev.hotgraft.api.GameException;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a {@link CallStack}: a hooked call, or a call from the loader into a mod.
 *
 * <p>Entries are reused, so a call allocates nothing. Only its own thread writes one; the watchdog reads it without
 * synchronisation and tolerates stale values.
 */
public final class Call {

    /** The {@link #site} of an entry that is not a hooked call. */
    public static final int NO_SITE = 0;

    /** The {@link #finishedLink} while no {@code next} has returned. */
    public static final int NO_LINK = 0;

    final CallStack stack;
    final @Nullable Call caller;

    @Nullable
    Call callee;

    long serial;

    /** Which hooked function this is a call of. */
    public int site;

    /** The address of its {@code struct call}. */
    public long frame;

    /** The hook whose {@code next} returned last, and the bits of what it returned. */
    public int finishedLink;

    public long result;

    public boolean ranOriginal;

    /** What stands for the game's exception while that is held back. */
    public @Nullable GameException escape;

    /** Whether the thread is in the game, under {@code next}. */
    public boolean inOriginal;

    /** Whether the thread is in the game because a mod called it. */
    public boolean inOwnCall;

    Call(CallStack stack, @Nullable Call caller) {
        this.stack = stack;
        this.caller = caller;
    }

    /** Tells this use of the entry from every other on its thread. */
    public long serial() {
        return serial;
    }

    /** Takes this entry, and any that were left above it, off the stack. */
    public void pop() {
        if (caller != null) {
            stack.top = caller;
        }
    }
}
