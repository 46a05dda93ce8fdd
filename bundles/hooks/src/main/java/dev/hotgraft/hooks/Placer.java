package dev.hotgraft.hooks;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.hooks.chain.Around;
import dev.hotgraft.hooks.chain.AroundClass;
import dev.hotgraft.hooks.chain.Doorway;
import dev.hotgraft.hooks.chain.Link;
import dev.hotgraft.hooks.stub.Filter;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Places one mod's hooks, ties their lives to its owner and their options, and keeps what is generated for it. */
final class Placer {
    final Owner owner;
    final GameAccess memory;
    final HookEngine engine;

    private final Owners owners;
    private final CallingConvention convention;
    private final Scope scope;
    private final Runnable settle = this::settle;
    private final Map<Class<?>, FrameCode> frameCodes = new ConcurrentHashMap<>();
    private final Map<Class<?>, AroundClass> aroundClasses = new ConcurrentHashMap<>();
    private @Nullable Doorway doorway;

    Placer(Owner owner, Owners owners, HookEngine engine, GameAccess memory, CallingConvention convention) {
        this.owner = owner;
        this.owners = owners;
        this.engine = engine;
        this.memory = memory;
        this.convention = convention;
        this.scope = owner.newScope();
    }

    void close() {
        scope.close();
    }

    FrameCode frameCodeOf(Class<?> type) {
        FrameCode known = frameCodes.get(type);
        return known != null ? known : frameCodes.computeIfAbsent(type, _ -> new FrameCode(type, convention, memory));
    }

    <T> Around around(Class<T> type, UnaryOperator<T> handler) {
        AroundClass known = aroundClasses.get(type);
        return (known != null
                        ? known
                        : aroundClasses.computeIfAbsent(type, _ -> new AroundClass(frameCodeOf(type), owner)))
                .newLink(type, handler);
    }

    synchronized Doorway doorway() {
        if (doorway == null) {
            doorway = Doorway.of(owner);
        }
        return doorway;
    }

    /** In a swap the mod's next version usually hooks the same functions, whose code then need not change at all. */
    private void settle() {
        List<Change> idle = engine.settle(owner);
        if (!idle.isEmpty()) {
            owners.afterSwap(() -> engine.switchOffUnused(idle));
        }
    }

    /** Places a hook that has a {@code frameCode} unless it is at an instruction, or a patch. */
    Registration place(Hook hook, Options options, @Nullable FrameCode frameCode) {
        Lifetime lifetime = new Lifetime(hook, options.timeout());
        if (frameCode != null) {
            hook.filter = options.filterFor(frameCode);
            hook.signature = frameCode.type() == Untyped.class ? null : frameCode.signature();
        } else if (!options.conditions().isEmpty()) {
            throw new IllegalArgumentException("Only a function has arguments to test with when()");
        }
        if (hook.link != null) {
            hook.link.agreeTo(new Link.Terms(
                    owner, options.priority(), hook.filter, frameCode, options.once() ? lifetime::end : null));
        } else if (options.once()) {
            throw new IllegalArgumentException(
                    "A counter or a patch does not see single calls, so it cannot be once()");
        }
        engine.reserve(hook);
        return lifetime.begin();
    }

    /** The game may call it at once, even while the mod is starting. */
    void placeNow(Hook hook, FrameCode frameCode) {
        Objects.requireNonNull(hook.link).agreeTo(new Link.Terms(owner, 0, Filter.ALL, frameCode, null));
        engine.reserve(hook);
        engine.enableNow(hook);
        scope.add(() -> {}, () -> {
            engine.remove(hook);
            owner.afterBatch(settle);
        });
    }

    private final class Lifetime implements Registration {
        private final Hook hook;
        private final Options.@Nullable Timeout timeout;
        private final AtomicBoolean over = new AtomicBoolean();
        private volatile @Nullable Registration entry;
        private volatile @Nullable Future<?> expiry;

        Lifetime(Hook hook, Options.@Nullable Timeout timeout) {
            this.hook = hook;
            this.timeout = timeout;
        }

        Registration begin() {
            entry = scope.add(this::goLive, this::undo);
            if (over.get()) {
                close();
            }
            return this;
        }

        private void goLive() {
            engine.enable(hook);
            if (timeout instanceof Options.Timeout limit) {
                expiry = engine.timer()
                        .schedule(
                                () -> expire(limit),
                                TimeUnit.NANOSECONDS.convert(limit.duration()),
                                TimeUnit.NANOSECONDS);
            }
            owner.afterBatch(settle);
        }

        private void expire(Options.Timeout limit) {
            if (end()) {
                // Not on the timer's thread, where one slow mod would hold up the others' timeouts.
                Thread.ofPlatform()
                        .name("hotgraft timeout")
                        .daemon()
                        .start(() -> owner.run("after a hook had timed out", limit.listener()));
            }
        }

        private void undo() {
            over.set(true);
            engine.remove(hook);
            if (expiry instanceof Future<?> pending) {
                pending.cancel(false);
            }
            owner.afterBatch(settle);
        }

        /** Returns true to just one caller, and to none once the hook has been closed. */
        boolean end() {
            boolean first = !over.getAndSet(true);
            if (first) {
                close();
            }
            return first;
        }

        @Override
        public void close() {
            if (entry instanceof Registration registered) {
                registered.close();
            }
        }
    }
}
