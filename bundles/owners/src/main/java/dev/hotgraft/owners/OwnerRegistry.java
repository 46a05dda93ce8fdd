package dev.hotgraft.owners;

import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.owner.Budget;
import dev.hotgraft.spi.owner.Fault;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Stopwatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.log.LoggerFactory;

/** Keeps each started bundle's owner. */
@Component(immediate = true, service = Owners.class)
public final class OwnerRegistry implements Owners, ModOwner.Overseer {

    private final Host host;
    private final BundleContext context;
    private final Map<Bundle, ModOwner> owners = new ConcurrentHashMap<>();
    private final List<Runnable> faultListeners = new CopyOnWriteArrayList<>();
    private final SynchronousBundleListener closeStopped = this::closeIfStopped;
    private final List<Runnable> timingListeners = new CopyOnWriteArrayList<>();
    private final Map<String, Stopwatch> stopwatches = new ConcurrentHashMap<>();
    private final Map<String, Fault> lastFaults = new ConcurrentHashMap<>();
    private final Watchdog watchdog;
    private final ServiceRegistration<?> componentErrors;

    // Guarded by itself, which is never held while work runs.
    private final List<Runnable> putOff = new ArrayList<>();
    private boolean swapping;
    private volatile Budget budget = Budget.USUAL;

    @Activate
    public OwnerRegistry(BundleContext context, @Reference Host host) {
        this.host = host;
        this.context = context;
        this.watchdog = Watchdog.start(host.shim());
        this.componentErrors = context.registerService(LoggerFactory.class, new ComponentErrors(this::of, host), null);
        context.addBundleListener(closeStopped);
    }

    @Deactivate
    void close() {
        context.removeBundleListener(closeStopped);
        componentErrors.unregister();
        watchdog.close();
        owners.values().forEach(Owner::close);
    }

    private void closeIfStopped(BundleEvent event) {
        Owner owner = event.getType() == BundleEvent.STOPPED ? owners.remove(event.getBundle()) : null;
        if (owner != null) {
            owner.close();
        }
    }

    @Override
    public Owner begin(Bundle mod) {
        ModOwner owner = create(mod);
        owners.put(mod, owner);
        return owner;
    }

    @Override
    public ModOwner of(Bundle bundle) {
        return owners.computeIfAbsent(bundle, _ -> {
            ModOwner owner = create(bundle);
            owner.commit();
            return owner;
        });
    }

    private ModOwner create(Bundle bundle) {
        String id = bundle.getSymbolicName();
        ModOwner owner = new ModOwner(id, markerOf(bundle), host.log(id), this);
        owner.timeWith(stopwatches.get(id));
        return owner;
    }

    @Override
    public Budget budget() {
        return budget;
    }

    @Override
    public void setBudget(Budget next) {
        budget = next;
    }

    @Override
    public void faulted(String id, Fault fault) {
        lastFaults.put(id, fault);
        faultListeners.forEach(Runnable::run);
    }

    @Override
    public void foundSlow() {
        faultListeners.forEach(Runnable::run);
    }

    @Override
    public Optional<Owner> find(String id) {
        return ownersOf(id).<Owner>map(owner -> owner).findFirst();
    }

    private Stream<ModOwner> ownersOf(String id) {
        return owners.values().stream().filter(owner -> owner.id().equals(id));
    }

    @Override
    public Optional<Fault> lastFault(String id) {
        return Optional.ofNullable(lastFaults.get(id));
    }

    @Override
    public Registration time(String id, Stopwatch stopwatch) {
        stopwatches.put(id, stopwatch);
        timingChanged(id);
        return () -> {
            stopwatches.remove(id, stopwatch);
            timingChanged(id);
        };
    }

    private void timingChanged(String id) {
        ownersOf(id).forEach(owner -> owner.timeWith(stopwatches.get(id)));
        timingListeners.forEach(Runnable::run);
    }

    @Override
    public Registration onTiming(Runnable listener) {
        timingListeners.add(listener);
        return () -> timingListeners.remove(listener);
    }

    private static String markerOf(Bundle bundle) {
        return bundle.getSymbolicName() + "#" + bundle.getBundleId();
    }

    /** Looks at the stacks, which costs hooked calls nothing, where counting them would. */
    @Override
    public boolean hasCallsInFlight(Bundle bundle) {
        String marker = markerOf(bundle);
        return CallStack.busy().stream()
                .flatMap(stack -> Arrays.stream(stack.thread().getStackTrace()))
                .anyMatch(frame -> marker.equals(frame.getClassLoaderName()));
    }

    @Override
    public Registration onFault(Runnable listener) {
        faultListeners.add(listener);
        return () -> faultListeners.remove(listener);
    }

    @Override
    public void swap(Runnable change) {
        synchronized (putOff) {
            swapping = true;
        }
        try {
            change.run();
        } finally {
            List<Runnable> due;
            synchronized (putOff) {
                swapping = false;
                due = List.copyOf(putOff);
                putOff.clear();
            }
            due.forEach(Runnable::run);
        }
    }

    @Override
    public void afterSwap(Runnable work) {
        synchronized (putOff) {
            if (swapping) {
                putOff.add(work);
                return;
            }
        }
        work.run();
    }
}
