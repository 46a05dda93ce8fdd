package dev.hotgraft.gamemaker.find;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** What each stage has come to, and by which route. Thread-safe. */
public final class Findings {
    /** How a stage or a route stands. */
    public enum State {
        WAITING,
        PROVED,
        REFUSED
    }

    public record Finding(State state, String detail) {
        @Override
        public String toString() {
            return state.name().toLowerCase(Locale.ROOT) + (detail.isEmpty() ? "" : ": " + detail);
        }
    }

    private static final Finding NOT_REACHED = new Finding(State.WAITING, "");

    private final Map<Stage, Finding> stages = new ConcurrentHashMap<>();
    private final Map<Route, Finding> routes = new ConcurrentHashMap<>();
    private final AtomicInteger changes = new AtomicInteger();
    private volatile Set<Route> skipped = Set.of();

    public void skip(Collection<Route> unwanted) {
        skipped = Set.copyOf(unwanted);
    }

    /** Tries a route. What it finds describes itself in the report. Whatever it throws refuses it. */
    public <T> Optional<T> attempt(Route route, Supplier<T> find) {
        try {
            Refusal.unless(!skipped.contains(route), "the settings skip it");
            T found = find.get();
            routes.put(route, new Finding(State.PROVED, found.toString()));
            set(route.stage(), State.PROVED, found + ", by " + route);
            return Optional.of(found);
        } catch (RuntimeException e) {
            routes.put(route, new Finding(State.REFUSED, Objects.toString(e.getMessage(), e.toString())));
            return Optional.empty();
        }
    }

    /** Refuses a stage for the reason of the first route that was tried, unless one has got through. */
    public void conclude(Stage stage) {
        if (!isProved(stage)) {
            set(
                    stage,
                    State.REFUSED,
                    routesOf(stage).values().stream()
                            .findFirst()
                            .orElse(NOT_REACHED)
                            .detail());
        }
    }

    /** Refuses all that has not been reached by now. */
    public void abandon(Stage cause) {
        conclude(cause);
        for (Stage stage : Stage.values()) {
            if (of(stage).state() == State.WAITING) {
                set(stage, State.REFUSED, "it depends on " + cause.subject());
            }
        }
    }

    public void set(Stage stage, State state, String detail) {
        stages.put(stage, new Finding(state, detail));
        changes.incrementAndGet();
    }

    public Finding of(Stage stage) {
        return stages.getOrDefault(stage, NOT_REACHED);
    }

    public boolean isProved(Stage stage) {
        return of(stage).state() == State.PROVED;
    }

    /** Those that have been tried, in order. */
    public Map<Route, Finding> routesOf(Stage stage) {
        Map<Route, Finding> tried = new TreeMap<>(routes);
        tried.keySet().removeIf(route -> route.stage() != stage);
        return tried;
    }

    /** Grows whenever a stage changes. */
    public int changes() {
        return changes.get();
    }
}
