package dev.hotgraft.owners;

import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.host.Shim;
import java.time.Duration;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Ends a call into a mod that does not return, by making its thread throw. The mod's owner then faults it like any
 * other that throws.
 *
 * <p>It counts its own looks rather than time, so a suspended process or machine counts against nobody. Time spent in
 * the game, under {@code next} or a mod's own call, does not count either.
 */
final class Watchdog implements Registration {

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** Thrown into the stuck thread. */
    static final class Stuck extends Error {
        Stuck(Thread thread) {
            super("it did not return within " + PATIENCE.toSeconds() + " seconds");
            setStackTrace(thread.getStackTrace());
        }
    }

    private record Sighting(long serial, int looks) {}

    private final Shim shim;
    private final Thread thread =
            Thread.ofPlatform().name("hotgraft watchdog").daemon().unstarted(this::run);
    private final Map<CallStack, Sighting> sightings = new WeakHashMap<>();

    private Watchdog(Shim shim) {
        this.shim = shim;
    }

    static Watchdog start(Shim shim) {
        Watchdog watchdog = new Watchdog(shim);
        watchdog.thread.start();
        return watchdog;
    }

    private void run() {
        try {
            while (true) {
                Thread.sleep(BETWEEN_LOOKS);
                CallStack.busy().forEach(this::look);
            }
        } catch (InterruptedException _) {
            // The bundle has stopped.
        }
    }

    private void look(CallStack stack) {
        Call call = stack.top();
        if (call.inOriginal || call.inOwnCall) {
            return;
        }
        Sighting last = sightings.get(stack);
        int looks = last != null && last.serial() == call.serial() ? last.looks() + 1 : 0;
        if (looks >= PATIENCE.dividedBy(BETWEEN_LOOKS)) {
            shim.throwIn(stack.thread(), new Stuck(stack.thread()));
            looks = 0;
        }
        sightings.put(stack, new Sighting(call.serial(), looks));
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
