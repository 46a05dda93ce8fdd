package dev.hotgraft.frame;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.frame.GameThread;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link GameThread}. */
@Component(service = GameThread.class, scope = ServiceScope.BUNDLE)
public final class ModGameThread implements GameThread {

    private final GameLoop loop;
    private final Owner owner;
    private final Scope scope;

    @Activate
    public ModGameThread(ComponentContext context, @Reference Owners owners, @Reference GameLoop loop) {
        this.loop = loop;
        this.owner = owners.of(context.getUsingBundle());
        this.scope = owner.newScope();
    }

    @Deactivate
    void close() {
        scope.close();
    }

    @Override
    public boolean isCurrent() {
        return CallStack.current().isGameThread();
    }

    @Override
    public void waitOnPurpose(Runnable work) {
        if (isCurrent()) {
            owner.excuse(work);
        } else {
            work.run();
        }
    }

    @Override
    public void execute(Runnable work) {
        queue(work, () -> {});
    }

    @Override
    public <T extends @Nullable Object> CompletableFuture<T> submit(Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        queue(
                () -> {
                    try {
                        result.complete(work.call());
                    } catch (Exception e) {
                        result.completeExceptionally(e);
                    }
                },
                () -> result.cancel(false));
        return result;
    }

    private void queue(Runnable work, Runnable whenOver) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        Registration pending = scope.add(() -> {}, () -> {
            wanted.set(false);
            whenOver.run();
        });
        var _ = loop.betweenFrames(() -> {
            if (wanted.get()) {
                owner.run("in work that it had queued", work);
                pending.close();
            }
        });
    }
}
