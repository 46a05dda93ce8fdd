package dev.hotgraft.hooks;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Method;
import java.util.function.UnaryOperator;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link Hooks}. */
@Component(service = Hooks.class, scope = ServiceScope.BUNDLE)
public final class ModHooks implements Hooks {

    private final HookEngine engine;
    private final Owner owner;
    private final Scope scope;

    @Activate
    public ModHooks(ComponentContext context, @Reference Owners owners, @Reference HookEngine engine) {
        this.engine = engine;
        this.owner = owners.of(context.getUsingBundle());
        this.scope = owner.newScope();
    }

    @Deactivate
    void close() {
        scope.close();
    }

    @Override
    public <T> Registration around(GameFunction<T> function, UnaryOperator<T> handler) {
        Method method = Signature.methodOf(function.signature());
        Link link = engine.reserve(function, Signature.of(method), owner);
        MethodHandle entry;
        try {
            entry = LinkClass.entryOf(link, function.signature(), method, handler);
        } catch (RuntimeException | Error e) {
            engine.remove(link);
            throw e;
        }
        return scope.add(() -> engine.enable(link, entry), () -> engine.remove(link));
    }
}
