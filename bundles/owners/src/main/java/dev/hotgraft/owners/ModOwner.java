package dev.hotgraft.owners;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.owner.Budget;
import dev.hotgraft.spi.owner.Fault;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Scope;
import dev.hotgraft.spi.owner.Stopwatch;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Owner}.
 *
 * <p>Registrations go live under this object's lock, so a service must not call its owner while it holds a lock of its
 * own. They are undone outside it, since that may run the mod's code, which may wait for a thread that is registering.
 */
final class ModOwner implements Owner {

    /** What all owners share. */
    interface Overseer {
        Budget budget();

        void faulted(String id, Fault fault);

        void foundSlow();
    }

    private enum State {
        STARTING,
        RUNNING,
        ENDED
    }

    private final String id;
    private final String marker;
    private final Log log;
    private final Overseer overseer;
    private final SequencedSet<Entry> entries = new LinkedHashSet<>();
    private final Map<Thread, Set<Runnable>> batches = new ConcurrentHashMap<>();
    private final Map<String, Meter> meters = new HashMap<>();
    private long excusedNanos;
    private volatile @Nullable String overrun;
    private volatile State state = State.STARTING;
    private volatile @Nullable Fault fault;
    private volatile @Nullable Stopwatch stopwatch;

    ModOwner(String id, String marker, Log log, Overseer overseer) {
        this.id = id;
        this.marker = marker;
        this.log = log;
        this.overseer = overseer;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String marker() {
        return marker;
    }

    @Override
    public boolean isRunning() {
        return state == State.RUNNING;
    }

    @Override
    public <T> void call(String activity, Consumer<T> code, T argument) {
        CallStack stack = CallStack.current();
        Call call = stack.push(Call.NO_SITE);
        Stopwatch outer = stack.charge(stopwatch);
        try {
            code.accept(argument);
        } catch (Throwable e) {
            fault(activity, e);
        } finally {
            stack.charge(outer);
            call.pop();
        }
    }

    @Override
    public <T> long callOnBudget(String activity, Consumer<T> code, T argument, long begun) {
        Meter meter = meters.computeIfAbsent(activity, _ -> new Meter());
        meter.begin();
        excusedNanos = 0;
        call(activity, code, argument);
        long ended = System.nanoTime();
        Budget budget = overseer.budget();
        if (!meter.end(ended - begun - excusedNanos, budget) || (overrun != null && !budget.suspends())) {
            return ended;
        }
        String found = String.format(
                Locale.ROOT,
                "keeps taking about %.1f ms %s, where %.1f are allowed",
                meter.typicalOverrunMillis(),
                activity,
                budget.milliseconds());
        if (budget.suspends()) {
            fault(activity, new Budget.Exceeded(found));
        } else {
            overrun = found;
            overseer.foundSlow();
        }
        return System.nanoTime();
    }

    @Override
    public void excuse(Runnable waiting) {
        long before = excusedNanos;
        long begun = System.nanoTime();
        try {
            waiting.run();
        } finally {
            excusedNanos = before + System.nanoTime() - begun;
        }
    }

    @Override
    public Optional<String> overrunIfAny() {
        return Optional.ofNullable(overrun);
    }

    @Override
    public void fault(String activity, Throwable cause) {
        boolean waits = state == State.STARTING && cause instanceof MissingSymbolException;
        Fault found = new Fault(
                activity, cause.getClass().getName(), Objects.toString(cause.getMessage(), ""), placeOf(cause), waits);
        synchronized (this) {
            if (fault != null) {
                return;
            }
            fault = found;
        }
        close();
        if (!waits) {
            log.error("Failed " + activity, cause);
            overseer.faulted(id, found);
        }
    }

    private static String placeOf(Throwable cause) {
        return Arrays.stream(cause.getStackTrace())
                .filter(frame -> frame.getModuleName() == null
                        && frame.getFileName() != null
                        && !frame.getClassName().matches("(dev\\.hotgraft|org\\.apache\\.felix|imgui)\\..*"))
                .findFirst()
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
    }

    void componentFailed(Throwable cause) {
        fault(
                switch (state) {
                    case STARTING -> "while starting";
                    case RUNNING -> "in one of its components";
                    case ENDED -> "while stopping";
                },
                cause);
    }

    @Override
    public Optional<Fault> faultIfAny() {
        return Optional.ofNullable(fault);
    }

    @Override
    public @Nullable Stopwatch stopwatch() {
        return stopwatch;
    }

    void timeWith(@Nullable Stopwatch next) {
        stopwatch = next;
    }

    @Override
    public Scope newScope() {
        return new Scope() {
            @Override
            public Registration add(Runnable goLive, Runnable undo) {
                return register(new Entry(this, goLive, undo));
            }

            @Override
            public void close() {
                closeAll(latestFirst().stream()
                        .filter(entry -> entry.scope == this)
                        .toList());
            }
        };
    }

    private Registration register(Entry entry) {
        boolean wanted = false;
        try {
            synchronized (this) {
                entries.add(entry);
                if (state == State.RUNNING) {
                    entry.goLive.run();
                }
                wanted = state != State.ENDED;
            }
        } finally {
            if (!wanted) {
                entry.close();
            }
        }
        return entry;
    }

    @Override
    public void commit() {
        run("while starting", () -> {
            synchronized (this) {
                if (state == State.STARTING) {
                    state = State.RUNNING;
                    batch(() -> List.copyOf(entries).forEach(entry -> entry.goLive.run()));
                }
            }
        });
    }

    @Override
    public void close() {
        synchronized (this) {
            state = State.ENDED;
        }
        closeAll(latestFirst());
    }

    private void closeAll(List<Entry> ended) {
        try {
            batch(() -> ended.forEach(Entry::close));
        } catch (RuntimeException e) {
            log.error("A registration could not be undone", e);
        }
    }

    @Override
    public void batch(Runnable work) {
        Set<Runnable> putOff = new LinkedHashSet<>();
        boolean outermost = batches.putIfAbsent(Thread.currentThread(), putOff) == null;
        try {
            work.run();
        } finally {
            if (outermost) {
                batches.remove(Thread.currentThread());
                putOff.forEach(Runnable::run);
            }
        }
    }

    @Override
    public void afterBatch(Runnable settle) {
        if (batches.get(Thread.currentThread()) instanceof Set<Runnable> putOff) {
            putOff.add(settle);
        } else {
            settle.run();
        }
    }

    private synchronized List<Entry> latestFirst() {
        return List.copyOf(entries.reversed());
    }

    private synchronized boolean remove(Entry entry) {
        return entries.remove(entry);
    }

    private final class Entry implements Registration {
        final Scope scope;
        final Runnable goLive;
        final Runnable undo;

        Entry(Scope scope, Runnable goLive, Runnable undo) {
            this.scope = scope;
            this.goLive = goLive;
            this.undo = undo;
        }

        @Override
        public void close() {
            try {
                if (remove(this)) {
                    undo.run();
                }
            } catch (RuntimeException e) {
                log.error("A registration could not be undone", e);
            }
        }
    }
}
