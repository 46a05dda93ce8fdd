package dev.hotgraft.values;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.value.Value;
import dev.hotgraft.spi.call.Call;
import org.jspecify.annotations.Nullable;

/** One value, from its making until its release. Thread-safe. */
final class Pooled<T> implements Value<T> {
    private final T thing;
    private final ModValues mod;
    private final Runnable release;
    private final Call maker;
    private final long makerSerial;
    private boolean kept;
    private boolean orphaned;
    private volatile @Nullable Registration entry;
    private volatile boolean released;

    Pooled(T thing, ModValues mod, Runnable release, Call maker) {
        this.thing = thing;
        this.mod = mod;
        this.release = release;
        this.maker = maker;
        this.makerSerial = maker.serial();
    }

    @Override
    public T get() {
        if (released) {
            throw new IllegalStateException(
                    "The value has been released. Call keep() on one that is needed after its frame");
        }
        return thing;
    }

    @Override
    public Value<T> keep() {
        synchronized (this) {
            get();
            if (kept) {
                return this;
            }
            kept = true;
        }
        entry = mod.untilStopped(this::releaseKept);
        return this;
    }

    /** The mod may have stopped in the middle of a call that uses it, and on any thread. */
    private void releaseKept() {
        synchronized (this) {
            kept = false;
            orphaned = true;
        }
        if (!released) {
            mod.returnToPool(this);
        }
    }

    /** Returns whether the pool is done with it: it is now released, or it is kept. */
    boolean endFrame() {
        synchronized (this) {
            if (kept || released) {
                return true;
            }
            if (maker.isStill(makerSerial) || (orphaned && mod.mayBeInHandler())) {
                return false;
            }
            released = true;
        }
        release.run();
        return true;
    }

    @Override
    public void close() {
        synchronized (this) {
            if (released) {
                return;
            }
            released = true;
        }
        if (entry instanceof Registration held) {
            held.close();
        }
        mod.releaseWhereAllowed(release);
    }
}
