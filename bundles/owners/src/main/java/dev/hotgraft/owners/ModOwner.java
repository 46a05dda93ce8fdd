package dev.hotgraft.owners;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.owner.Fault;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Scope;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Owner}.
 *
 * <p>Registrations go live and are undone under this object's lock. So a service may take its own lock in those
 * steps, but must not call its owner while it holds that.
 */
final class ModOwner implements Owner {

    private enum State {
        STARTING,
        RUNNING,
        ENDED
    }

    private final String id;
    private final String marker;
    private final Log log;
    private final Runnable onFault;
    private final SequencedSet<Entry> entries = new LinkedHashSet<>();
    private volatile State state = State.STARTING;
    private volatile @Nullable Fault fault;

    ModOwner(String id, String marker, Log log, Runnable onFault) {
        this.id = id;
        this.marker = marker;
        this.log = log;
        this.onFault = onFault;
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
        Call call = CallStack.current().push(Call.NO_SITE);
        try {
            code.accept(argument);
        } catch (Throwable e) {
            fault(activity, e);
        } finally {
            call.pop();
        }
    }

    @Override
    public void fault(String activity, Throwable cause) {
        boolean waits = state == State.STARTING && cause instanceof MissingSymbolException;
        synchronized (this) {
            if (fault != null) {
                return;
            }
            fault = new Fault(activity, cause.getClass().getName(), Objects.toString(cause.getMessage(), ""), waits);
        }
        close();
        if (!waits) {
            log.error("Failed " + activity, cause);
            onFault.run();
        }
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
    public Scope newScope() {
        return new Scope() {
            @Override
            public Registration add(Runnable goLive, Runnable undo) {
                return register(new Entry(this, goLive, undo));
            }

            @Override
            public void close() {
                undoAll(entry -> entry.scope == this);
            }
        };
    }

    private synchronized Registration register(Entry entry) {
        entries.add(entry);
        try {
            switch (state) {
                case STARTING -> {}
                case RUNNING -> entry.goLive.run();
                case ENDED -> entry.close();
            }
        } catch (RuntimeException e) {
            entry.close();
            throw e;
        }
        return entry;
    }

    @Override
    public synchronized void commit() {
        if (state == State.STARTING) {
            state = State.RUNNING;
            for (Entry entry : List.copyOf(entries)) {
                if (entries.contains(entry)) {
                    run("while starting", entry.goLive);
                }
            }
        }
    }

    @Override
    public synchronized void close() {
        state = State.ENDED;
        undoAll(_ -> true);
    }

    private synchronized void undoAll(Predicate<Entry> which) {
        for (Entry entry : List.copyOf(entries.reversed())) {
            if (which.test(entry)) {
                entry.close();
            }
        }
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
            synchronized (ModOwner.this) {
                try {
                    if (entries.remove(this)) {
                        undo.run();
                    }
                } catch (RuntimeException e) {
                    log.error("A registration could not be undone", e);
                }
            }
        }
    }
}
