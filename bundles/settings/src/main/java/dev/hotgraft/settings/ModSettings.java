package dev.hotgraft.settings;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link Settings}. */
@Component(service = Settings.class, scope = ServiceScope.BUNDLE)
public final class ModSettings implements Settings, Binding.Notifier {

    private final SettingsStore store;
    private final GameLoop loop;
    private final Owner owner;
    private final Scope scope;

    // Not in the scope: a mod may still change a setting while it is being deactivated.
    private final List<Binding<?>> bindings = new CopyOnWriteArrayList<>();

    @Activate
    public ModSettings(
            ComponentContext context,
            @Reference Owners owners,
            @Reference GameLoop loop,
            @Reference SettingsStore store) {
        this.store = store;
        this.loop = loop;
        this.owner = owners.of(context.getUsingBundle());
        this.scope = owner.newScope();
    }

    @Deactivate
    void close() {
        scope.close();
        bindings.forEach(binding -> store.fileOf(owner.id()).remove(binding));
    }

    @Override
    public <T extends Record> Setting<T> bind(T defaults) {
        SettingsFile file = store.fileOf(owner.id());
        Binding<T> binding = new Binding<>(file, defaults, this);
        bindings.add(binding);
        file.add(binding);
        return binding;
    }

    @Override
    public Registration keep(Runnable undo) {
        return scope.add(() -> {}, undo);
    }

    @Override
    public void tell(Runnable call) {
        var _ = loop.betweenFrames(() -> owner.run("when a setting changed", call));
    }
}
