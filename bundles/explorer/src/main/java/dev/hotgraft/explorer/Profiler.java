package dev.hotgraft.explorer;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.api.symbol.Vtable;
import dev.hotgraft.spi.hook.VtableProfiler;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.shell.CommandException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Counts the calls of every virtual method of one object, or of one class, for a while. It changes no code. */
@Component(service = {Profiler.class, VtableProfiler.class})
public final class Profiler implements VtableProfiler {

    private record Run(String subject, Tally tally, CompletableFuture<Report> done) {}

    private final Log log;
    private final Symbols symbols;
    private final Hooks hooks;
    private final FrameClock clock;
    private volatile @Nullable Run run;

    @Activate
    public Profiler(
            @Reference Host host, @Reference Symbols symbols, @Reference Hooks hooks, @Reference FrameClock clock) {
        this.log = host.log("explorer");
        this.symbols = symbols;
        this.hooks = hooks;
        this.clock = clock;
    }

    @Deactivate
    void close() {
        stop();
    }

    @Override
    public synchronized CompletableFuture<Report> start(Vtable table, int seconds) {
        if (seconds < 1 || seconds > MOST_SECONDS) {
            throw new CommandException("A profile takes 1 to " + MOST_SECONDS + " seconds, and not " + seconds + ".");
        }
        if (run instanceof Run running && running.tally().isRunning()) {
            throw new CommandException(
                    "A profile of " + running.subject() + " is running. End it with `profile --stop` first.");
        }
        List<GameFunction<Untyped>> methods = IntStream.range(0, table.length())
                .mapToObj(slot -> table.method(slot, Untyped.class))
                .toList();
        Run started = new Run(
                table.className().isEmpty() ? "an object" : table.className(),
                new Tally(methods, false, hooks, clock),
                new CompletableFuture<>());
        run = started;
        CompletableFuture.delayedExecutor(seconds, TimeUnit.SECONDS, Background::start)
                .execute(() -> finish(started));
        return started.done();
    }

    @Override
    public Optional<Report> stop() {
        return Optional.ofNullable(run).filter(last -> last.tally().isRunning()).map(this::finish);
    }

    private synchronized Report finish(Run ended) {
        ended.tally().stop();
        Report report = reportOf(ended);
        if (ended.done().complete(report)) {
            log.info("Profiled " + report.subject() + " for " + report.seconds() + " s and " + report.frames()
                    + " frames"
                    + report.slots().stream()
                            .filter(slot -> slot.calls() > 0)
                            .map(slot -> "\nslot " + slot.slot() + " at " + slot.place() + ": " + slot.calls()
                                    + " calls, " + slot.cadence())
                            .collect(Collectors.joining()));
        }
        return report;
    }

    /** The one that is running, or that ran last. */
    Optional<Report> latest() {
        return Optional.ofNullable(run).map(this::reportOf);
    }

    boolean isRunning() {
        return run instanceof Run last && last.tally().isRunning();
    }

    private Report reportOf(Run counted) {
        List<Tally.Count> counts = counted.tally().counts();
        long frames = counted.tally().frames();
        List<Slot> slots = new ArrayList<>();
        for (Tally.Count count : counts) {
            String name = count.function().name();
            long address = count.function().address();
            slots.add(new Slot(
                    Integer.parseInt(name.substring(name.lastIndexOf(' ') + 1)),
                    count.calls(),
                    rounded(count.perSecond()),
                    rounded(count.perFrame()),
                    Cadence.of(count, frames),
                    Addresses.hex(address),
                    symbols.describe(address)));
        }
        return new Report(counted.subject(), rounded(counted.tally().seconds()), frames, slots);
    }

    static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
