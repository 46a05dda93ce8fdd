package dev.hotgraft.explorer;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.CallCounter;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.spi.shell.CommandException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Counters on a set of functions, with the time and the frames that have passed under them. Thread-safe. */
final class Tally {

    /** What one function has come to. {@code busyFrames} are those in which it was called at all. */
    record Count(GameFunction<?> function, long calls, double perSecond, double perFrame, long busyFrames) {}

    private static final class Counted {
        final GameFunction<?> function;
        final LongSupplier calls;
        final Registration hook;
        long callsAtFirstFrame;
        long callsAtLastFrame;
        long busyFrames;

        Counted(GameFunction<?> function, LongSupplier calls, Registration hook) {
            this.function = function;
            this.calls = calls;
            this.hook = hook;
        }
    }

    private final Hooks hooks;
    private final Registration ticks;
    private final List<Counted> counted = new ArrayList<>();
    private final Map<String, String> refused = new HashMap<>();

    private final long startNanos;

    private final AtomicLong frames = new AtomicLong(-1);
    private long endNanos;
    private boolean running = true;

    /** Starts counting, in the stubs or in Java handlers. */
    Tally(List<? extends GameFunction<?>> functions, boolean inJava, Hooks hooks, FrameClock clock) {

        this.hooks = hooks;

        try {
            hooks.together(() -> functions.forEach(function -> add(function, inJava)));
        } catch (HookException e) {
            removeHooks();
            throw new CommandException(e.getMessage() + ".");
        }
        this.ticks = clock.onFrame(this::noteFrame);
        this.startNanos = System.nanoTime();
    }

    private void add(GameFunction<?> function, boolean inJava) {
        try {
            if (inJava) {
                AtomicLong calls = new AtomicLong();

                counted.add(new Counted(function, calls::get, hooks.before(function, _ -> calls.incrementAndGet())));
            } else {
                CallCounter counter = hooks.count(function);
                counted.add(new Counted(function, counter::calls, counter));
            }
        } catch (HookException e) {
            refused.put(function.name(), String.valueOf(e.getMessage()));
        }
    }

    synchronized void stop() {
        if (running) {
            running = false;
            endNanos = System.nanoTime();
            ticks.close();
            removeHooks();
        }
    }

    private void removeHooks() {
        hooks.together(() -> counted.forEach(each -> each.hook.close()));
    }

    /** It takes no lock, which would hold the game up while the hooks are removed. */
    private void noteFrame() {
        // Calls before the first frame and after the last are in no whole frame.
        boolean first = frames.incrementAndGet() == 0;
        for (Counted each : counted) {
            long calls = each.calls.getAsLong();
            each.callsAtFirstFrame = first ? calls : each.callsAtFirstFrame;
            each.busyFrames += first || calls == each.callsAtLastFrame ? 0 : 1;
            each.callsAtLastFrame = calls;
        }
    }

    synchronized boolean isRunning() {
        return running;
    }

    synchronized double seconds() {
        return ((running ? System.nanoTime() : endNanos) - startNanos) / 1e9;
    }

    long frames() {
        return Math.max(0, frames.get());
    }

    int size() {
        return counted.size();
    }

    /** In the order in which the functions were given. */
    List<Count> counts() {
        double seconds = seconds();
        long passed = frames();
        return counted.stream()
                .map(each -> {
                    long calls = each.calls.getAsLong();
                    return new Count(
                            each.function,
                            calls,
                            calls / seconds,
                            passed == 0 ? 0 : (double) (each.callsAtLastFrame - each.callsAtFirstFrame) / passed,
                            each.busyFrames);
                })
                .toList();
    }

    /** The reasons, by name. */
    Map<String, String> refused() {
        return refused;
    }
}
