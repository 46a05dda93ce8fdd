package dev.hotgraft.gamemaker;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.frame.GameThread;
import dev.hotgraft.api.gamemaker.InstanceCalls;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.input.Input;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.value.Values;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.hook.ModHooks;
import dev.hotgraft.gamemaker.hook.Nesting;
import dev.hotgraft.gamemaker.mod.ModBuiltins;
import dev.hotgraft.gamemaker.mod.ModInstances;
import dev.hotgraft.gamemaker.mod.ModScripts;
import dev.hotgraft.gamemaker.mod.ModValues;
import dev.hotgraft.gamemaker.mod.Session;
import dev.hotgraft.gamemaker.runner.Engine;
import dev.hotgraft.gamemaker.scene.AssetFiles;
import dev.hotgraft.gamemaker.scene.ModAssets;
import dev.hotgraft.gamemaker.scene.Painters;
import dev.hotgraft.gamemaker.scene.Sounds;
import dev.hotgraft.gamemaker.scene.Sprites;
import dev.hotgraft.spi.hook.Originals;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceFactory;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;

/** Registers the services for mods. Each mod gets instances of its own, which are made from its own core services. */
final class Offers implements Registration {
    /** What all mods share. */
    record Shared(
            Engine engine,
            Originals originals,
            Nesting nesting,
            Painters painters,
            AssetFiles files,
            Sprites sprites,
            Sounds sounds) {}

    private final BundleContext context;
    private final Owners owners;
    private final Shared shared;
    private final Map<Need, ServiceRegistration<?>> offered = new EnumMap<>(Need.class);

    Offers(BundleContext context, Owners owners, Shared shared) {
        this.context = context;
        this.owners = owners;
        this.shared = shared;
    }

    synchronized void addThoseMet(Findings findings) {
        for (Need need : Need.values()) {
            if (need.isMet(findings) && !offered.containsKey(need)) {
                offered.put(need, context.registerService(need.service(), factoryOf(need), null));
            }
        }
    }

    @Override
    public synchronized void close() {
        offered.values().forEach(ServiceRegistration::unregister);
        offered.clear();
    }

    private ServiceFactory<Object> factoryOf(Need need) {
        Map<Bundle, Scope> scopes = new ConcurrentHashMap<>();
        return new ServiceFactory<>() {
            @Override
            public Object getService(Bundle mod, ServiceRegistration<Object> registration) {
                Scope scope = owners.of(mod).newScope();
                scopes.put(mod, scope);
                return make(need, mod, scope);
            }

            @Override
            public void ungetService(Bundle mod, ServiceRegistration<Object> registration, Object service) {
                if (scopes.remove(mod) instanceof Scope scope) {
                    scope.close();
                }
            }
        };
    }

    private Object make(Need need, Bundle mod, Scope scope) {
        Session session = new Session(shared.engine(), serviceOf(mod, Values.class), scope);
        return switch (need) {
            case BUILTINS -> new ModBuiltins(session);
            case VALUES -> new ModValues(session);
            case INSTANCES -> new ModInstances(session, () -> serviceOf(mod, Input.class));
            case INSTANCE_CALLS -> new InstanceCalls() {};
            case ASSETS -> new ModAssets(session, mod, shared.files(), shared.sprites(), shared.sounds());
            case SCRIPTS -> new ModScripts(session);
            case HOOKS ->
                new ModHooks(new ModHooks.Shared(
                        session,
                        serviceOf(mod, Hooks.class),
                        serviceOf(mod, Symbols.class),
                        serviceOf(mod, GameThread.class),
                        shared.originals(),
                        shared.nesting()));
            case GUI_LAYER -> shared.painters().layerOf(session, owners.of(mod), scope);
        };
    }

    /** In the mod's name, so that what it registers there is the mod's. */
    private <T> T serviceOf(Bundle mod, Class<T> type) {
        ServiceReference<T> reference = context.getServiceReference(type);
        if (reference == null) {
            throw new IllegalStateException(
                    "The part of Hotgraft that offers " + type.getSimpleName() + " is switched off. Switch it on");
        }
        return mod.getBundleContext().getService(reference);
    }
}
