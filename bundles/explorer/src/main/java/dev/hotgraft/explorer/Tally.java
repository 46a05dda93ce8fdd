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

    /** What one function has come to. {@code perFrame} is 0 in a game that does not tick. */
    record Count(GameFunction<?> function, long calls, double perSecond, double perFrame) {}

    private record Counted(GameFunction<?> function, LongSupplier calls, Registration hook) {}

    private final Hooks hooks;
    private final LongSupplier frames;
    private final List<Counted> counted = new ArrayList<>();
    private final Map<String, String> refused = new HashMap<>();
    private final long firstFrame;
    private final long startNanos;
    private final long setUpNanos;
    private long lastFrame;
    private long endNanos;
    private boolean running = true;

    /** Starts counting, in the stubs or in Java handlers. */
    Tally(List<? extends GameFunction<?>> functions, boolean inJava, Hooks hooks, LongSupplier frames) {
        long begun = System.nanoTime();
        this.hooks = hooks;
        this.frames = frames;
        try {
            hooks.together(() -> functions.forEach(function -> add(function, inJava)));
        } catch (HookException e) {
            stop();
            throw new CommandException(e.getMessage() + ".");
        }
        this.firstFrame = frames.getAsLong();
        this.startNanos = System.nanoTime();
        this.setUpNanos = startNanos - begun;
    }

    private void add(GameFunction<?> function, boolean inJava) {
        try {
            if (inJava) {
                AtomicLong calls = new AtomicLong();
                // First in line, so that it sees the calls which a mod skips, as a counter does.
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
            lastFrame = frames.getAsLong();
            hooks.together(() -> counted.forEach(each -> each.hook().close()));
        }
    }

    synchronized boolean isRunning() {
        return running;
    }

    synchronized double seconds() {
        return ((running ? System.nanoTime() : endNanos) - startNanos) / 1e9;
    }

    synchronized long frames() {
        return (running ? frames.getAsLong() : lastFrame) - firstFrame;
    }

    double setUpMillis() {
        return setUpNanos / 1e6;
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
                    long calls = each.calls().getAsLong();
                    return new Count(
                            each.function(), calls, calls / seconds, passed == 0 ? 0 : (double) calls / passed);
                })
                .toList();
    }

    /** The reasons, by name. */
    Map<String, String> refused() {
        return refused;
    }
}
