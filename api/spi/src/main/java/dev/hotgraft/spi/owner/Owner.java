package dev.hotgraft.spi.owner;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of one mod. Every call into the mod, and all that it registers, goes through here. Thread-safe. */
public interface Owner {

    /** The mod's ID. */
    String id();

    /** The name to give a class loader whose frames mean that a call into this mod is in flight. */
    String marker();

    /** Whether it has committed, and has neither faulted nor been closed. */
    boolean isRunning();

    /**
     * Calls the mod's code under the watchdog. Whatever it throws faults the mod.
     *
     * @param activity completes "It failed ...", such as "while starting"
     */
    <T> void call(String activity, Consumer<T> code, T argument);

    default void run(String activity, Runnable code) {
        call(activity, Runnable::run, code);
    }

    /**
     * Like {@link #call}, for a callback of every frame or tick, which is held to the {@link Budget}. Game thread only.
     *
     * @param begun the {@link System#nanoTime} now
     * @return that time after the call, so that a row of calls reads the clock once for each
     */
    <T> long callOnBudget(String activity, Consumer<T> code, T argument, long begun);

    /** Runs the mod's own code, whose time the budget is to leave out. Game thread only. */
    void excuse(Runnable waiting);

    /** Completes "It ...", once one of its callbacks has kept overrunning. */
    Optional<String> overrunIfAny();

    /** Records the first fault and undoes every registration. */
    void fault(String activity, Throwable cause);

    Optional<Fault> faultIfAny();

    /** Where the mod's time goes while it is being {@linkplain Owners#time timed}. */
    @Nullable
    Stopwatch stopwatch();

    /** A group of registrations that ends when it is closed, or with this owner. */
    Scope newScope();

    /** Runs the work, and then what it has put off with {@link #afterBatch}. Committing and closing are batches too. */
    void batch(Runnable work);

    /** Runs this once at the end of the batch that the calling thread is in, or now if it is in none. */
    void afterBatch(Runnable settle);

    /** Makes all registrations so far go live. Later ones do so at once. */
    void commit();

    /** Undoes every registration. */
    void close();
}
