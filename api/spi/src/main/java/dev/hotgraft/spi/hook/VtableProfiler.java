package dev.hotgraft.spi.hook;

import dev.hotgraft.api.symbol.Vtable;
import dev.hotgraft.spi.shell.CommandException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Counts the calls of each slot of a vtable for a while, beside any hooks that are on it. One runs at a time. */
public interface VtableProfiler {
    int MOST_SECONDS = 60;

    /**
     * One virtual method.
     *
     * @param cadence its rate against the frames', in words
     */
    record Slot(
            int slot, long calls, double perSecond, double perFrame, String cadence, String address, String place) {}

    record Report(String subject, double seconds, long frames, List<Slot> slots) {}

    /**
     * Returns at once, with a future that is complete when the time is up or the profile is stopped.
     *
     * @throws CommandException if one is running, or the time is not 1 to {@link #MOST_SECONDS}
     */
    CompletableFuture<Report> start(Vtable table, int seconds);

    /** Nothing if none is running. */
    Optional<Report> stop();
}
