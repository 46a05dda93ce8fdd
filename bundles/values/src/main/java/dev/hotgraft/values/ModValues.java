package dev.hotgraft.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.value.Block;
import dev.hotgraft.api.value.Value;
import dev.hotgraft.api.value.Values;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link Values}. */
@Component(service = Values.class, scope = ServiceScope.BUNDLE)
public final class ModValues implements Values {
    private static final long BETWEEN_LOOKS_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Pool pool;
    private final Owner owner;
    private final Scope scope;
    private final GameAccess memory;
    private final BooleanSupplier inHandler;
    private boolean wasInHandler = true;
    private long nextLook = System.nanoTime();

    @Activate
    public ModValues(
            ComponentContext context,
            @Reference Owners owners,
            @Reference Pool pool,
            @Reference ServiceReference<GameAccess> access) {
        Bundle mod = context.getUsingBundle();
        this.pool = pool;
        this.inHandler = () -> owners.hasCallsInFlight(mod);
        this.owner = owners.of(context.getUsingBundle());
        this.scope = owner.newScope();
        this.memory = context.getUsingBundle().getBundleContext().getService(access);
    }

    @Deactivate
    void close() {
        scope.close();
    }

    @Override
    public Block allocate(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("A block must have at least 1 byte, and not " + size);
        }
        Call maker = currentCall();
        long address = NativeBlock.allocate(size);
        return new NativeBlock(pooled(address, () -> NativeBlock.free(address), maker), size, memory);
    }

    @Override
    public Block text(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        Block block = allocate(bytes.length + 1);
        memory.write(block.address(), bytes);
        return block;
    }

    @Override
    public <T> Value<T> adopt(T thing, Consumer<? super T> release) {
        return pooled(thing, () -> owner.run("while releasing a value", () -> release.accept(thing)), currentCall());
    }

    private static Call currentCall() {
        CallStack stack = CallStack.current();
        if (!stack.mayCallGame()) {
            throw new WrongThreadException(
                    "A value was made on the thread \"" + Thread.currentThread().getName()
                            + "\", which has no frame. Make it in a frame listener or a hook handler, or through GameThread.execute");
        }
        return stack.top();
    }

    private <T> Pooled<T> pooled(T thing, Runnable release, Call maker) {
        pool.unreleased().incrementAndGet();
        Pooled<T> value = new Pooled<>(
                thing,
                this,
                () -> {
                    release.run();
                    pool.unreleased().decrementAndGet();
                },
                maker);
        pool.add(value);
        return value;
    }

    Registration untilStopped(Runnable undo) {
        return scope.add(() -> {}, undo);
    }

    /** For a mod that has stopped, and so gets no new calls. Game thread only. */
    boolean mayBeInHandler() {
        if (wasInHandler && System.nanoTime() - nextLook >= 0) {
            wasInHandler = inHandler.getAsBoolean();
            nextLook = System.nanoTime() + BETWEEN_LOOKS_NANOS;
        }
        return wasInHandler;
    }

    void returnToPool(Pooled<?> value) {
        pool.add(value);
    }

    void releaseWhereAllowed(Runnable release) {
        if (CallStack.current().mayCallGame()) {
            release.run();
        } else {
            pool.later(release);
        }
    }
}
