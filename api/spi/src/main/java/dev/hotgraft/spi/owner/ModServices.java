package dev.hotgraft.spi.owner;

import dev.hotgraft.api.Registration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** The services of one type that running mods offer, in the order in which the mods started. */
public final class ModServices<S> implements Registration {

    /** A service with its mod's owner. */
    public static final class Entry<S> {
        private final Owner owner;
        private volatile @Nullable S service;

        Entry(Owner owner) {
            this.owner = owner;
        }

        public Owner owner() {
            return owner;
        }

        /** Null once it has gone, which may happen in the middle of a frame. */
        public @Nullable S service() {
            return service;
        }
    }

    private final ServiceTracker<S, Scope> tracker;
    private volatile List<Entry<S>> entries = List.of();

    public ModServices(BundleContext context, Owners owners, Class<S> type) {
        tracker = new ServiceTracker<>(context, type, null) {
            @Override
            public Scope addingService(ServiceReference<S> reference) {
                Entry<S> entry = new Entry<>(owners.of(reference.getBundle()));
                Scope scope = entry.owner.newScope();
                // Not asked for until the mod has started: that would construct a failing component twice.
                scope.add(() -> add(entry, context.getService(reference)), () -> drop(entry));
                return scope;
            }

            @Override
            public void removedService(ServiceReference<S> reference, Scope scope) {
                scope.close();
            }
        };
        tracker.open();
    }

    private synchronized void add(Entry<S> entry, @Nullable S service) {
        if (service != null) {
            entry.service = service;
            entries = Stream.concat(entries.stream(), Stream.of(entry)).toList();
        }
    }

    private synchronized void drop(Entry<S> entry) {
        entry.service = null;
        entries = entries.stream().filter(other -> !other.equals(entry)).toList();
    }

    /** A snapshot. Going through it by index allocates nothing. */
    public List<Entry<S>> all() {
        return entries;
    }

    @Override
    public void close() {
        tracker.close();
    }
}
