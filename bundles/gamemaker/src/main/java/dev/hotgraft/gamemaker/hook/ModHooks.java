package dev.hotgraft.gamemaker.hook;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.frame.GameThread;
import dev.hotgraft.api.gamemaker.Event;
import dev.hotgraft.api.gamemaker.GmlCall;
import dev.hotgraft.api.gamemaker.GmlHooks;
import dev.hotgraft.api.gamemaker.Script;
import dev.hotgraft.api.gamemaker.ScriptCall;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.gamemaker.mod.Compiled;
import dev.hotgraft.gamemaker.mod.Session;
import dev.hotgraft.spi.hook.Originals;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One mod's {@link GmlHooks}, with some options. Being once is decided here and not in the core, since it comes after the
 * filter.
 */
public record ModHooks(
        Shared shared,
        int rank,
        boolean isOnce,
        Predicate<GmlCall> filter,
        @Nullable Timeout timeout) implements GmlHooks {
    /** What all of a mod's hooks have in common. The core's services are the mod's own. */
    public record Shared(
            Session session,
            Hooks hooks,
            Symbols symbols,
            GameThread gameThread,
            Originals originals,
            Nesting nesting) {}

    record Timeout(Duration duration, Runnable listener) {}

    /** How a script is called. */
    public interface ScriptCode {
        @Pointer
        long call(@Pointer long self, @Pointer long other, @Pointer long result, int count, @Pointer long arguments);
    }

    /** How an event is called. */
    public interface EventCode {
        void call(@Pointer long self, @Pointer long other);
    }

    public ModHooks(Shared shared) {
        this(shared, 0, false, _ -> true, null);
    }

    @Override
    public GmlHooks priority(int priority) {
        return new ModHooks(shared, priority, isOnce, filter, timeout);
    }

    @Override
    public GmlHooks once() {
        return new ModHooks(shared, rank, true, filter, timeout);
    }

    @Override
    public GmlHooks when(Predicate<? super GmlCall> further) {
        return new ModHooks(shared, rank, isOnce, filter.and(further), timeout);
    }

    @Override
    public GmlHooks timeout(Duration duration, Runnable onTimeout) {
        return new ModHooks(
                shared,
                rank,
                isOnce,
                filter,
                new Timeout(duration, Objects.requireNonNull(onTimeout, "onTimeout is null")));
    }

    @Override
    public Registration before(Script script, Consumer<ScriptCall> handler) {
        return place(
                script,
                handler,
                ScriptCode.class,
                hook -> next -> (self, other, result, count, arguments) ->
                        hook.beforeScript(next, self, other, result, count, arguments));
    }

    @Override
    public Registration after(Script script, Consumer<ScriptCall> handler) {
        return place(
                script,
                handler,
                ScriptCode.class,
                hook -> next -> (self, other, result, count, arguments) ->
                        hook.afterScript(next, self, other, result, count, arguments));
    }

    @Override
    public Registration before(Event event, Consumer<GmlCall> handler) {
        return place(
                event, handler, EventCode.class, hook -> next -> (self, other) -> hook.beforeEvent(next, self, other));
    }

    @Override
    public Registration after(Event event, Consumer<GmlCall> handler) {
        return place(
                event, handler, EventCode.class, hook -> next -> (self, other) -> hook.afterEvent(next, self, other));
    }

    private <T> Registration place(
            Object function,
            Consumer<? super ScriptCall> handler,
            Class<T> convention,
            Function<Hook, UnaryOperator<T>> link) {
        Compiled target = Compiled.of(function);
        Hook hook = new Hook(this, target, Objects.requireNonNull(handler, "The handler is null"));
        Hooks core = shared.hooks().priority(rank);
        if (timeout instanceof Timeout(Duration duration, Runnable listener)) {
            core = core.timeout(duration, () -> shared.gameThread().execute(() -> hook.expire(listener)));
        }
        hook.placedAs(core.around(shared.symbols().function(target.symbol(), convention), link.apply(hook)));
        return hook;
    }
}
