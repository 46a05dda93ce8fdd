package dev.hotgraft.mods;

import dev.hotgraft.api.Handover;
import dev.hotgraft.lib.records.RecordShape;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link Handover}. */
@Component(service = Handover.class, scope = ServiceScope.BUNDLE)
public final class ModHandover implements Handover {

    private final Handovers handovers;
    private final Owner owner;
    private final Scope scope;
    private final AtomicBoolean resumed = new AtomicBoolean();

    @Activate
    public ModHandover(ComponentContext context, @Reference Host host, @Reference Owners owners) {
        this.handovers = new Handovers(host);
        this.owner = owners.of(context.getUsingBundle());
        this.scope = owner.newScope();
    }

    @Deactivate
    void close() {
        scope.close();
    }

    @Override
    public <S extends Record> S resume(S initial, Supplier<S> current) {
        if (resumed.getAndSet(true)) {
            throw new IllegalStateException("A mod has one state to hand over. Put all of it in one record");
        }
        RecordShape<S> shape = RecordShape.of(initial);
        S state = shape.build(List.of(handovers.of(owner.id()), shape.flatten(initial)));
        AtomicBoolean ran = new AtomicBoolean();
        scope.add(() -> ran.set(true), () -> {
            if (ran.get() && owner.faultIfAny().isEmpty()) {
                owner.run(
                        "while handing over its state", () -> handovers.put(owner.id(), shape.flatten(current.get())));
            }
        });
        return state;
    }
}
