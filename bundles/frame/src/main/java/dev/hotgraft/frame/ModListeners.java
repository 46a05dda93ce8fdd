package dev.hotgraft.frame;

import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.frame.FrameListener;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.util.tracker.ServiceTracker;
import org.osgi.util.tracker.ServiceTrackerCustomizer;

/** The stage that calls the mods' {@link FrameListener}s, in the order in which the mods started. */
@Component(immediate = true, service = FrameStage.class)
public final class ModListeners implements FrameStage, ServiceTrackerCustomizer<FrameListener, Scope> {

    private final BundleContext context;
    private final Owners owners;
    private final ServiceTracker<FrameListener, Scope> tracker;
    private volatile Listening[] listening = {};

    @Activate
    public ModListeners(BundleContext context, @Reference Owners owners) {
        this.context = context;
        this.owners = owners;
        this.tracker = new ServiceTracker<>(context, FrameListener.class, this);
        tracker.open();
    }

    @Deactivate
    void close() {
        tracker.close();
    }

    @Override
    public Scope addingService(ServiceReference<FrameListener> reference) {
        Owner owner = owners.of(reference.getBundle());
        Listening entry = new Listening(owner);
        Scope scope = owner.newScope();
        // The service is not asked for until the mod has started: that would construct a failing component twice.
        scope.add(() -> add(entry, context.getService(reference)), () -> remove(entry));
        return scope;
    }

    @Override
    public void modifiedService(ServiceReference<FrameListener> reference, Scope scope) {}

    @Override
    public void removedService(ServiceReference<FrameListener> reference, Scope scope) {
        scope.close();
    }

    private synchronized void add(Listening entry, @Nullable FrameListener listener) {
        if (listener != null) {
            entry.listener = listener;
            Listening[] longer = Arrays.copyOf(listening, listening.length + 1);
            longer[listening.length] = entry;
            listening = longer;
        }
    }

    private synchronized void remove(Listening entry) {
        entry.listener = null;
        listening =
                Arrays.stream(listening).filter(other -> !other.equals(entry)).toArray(Listening[]::new);
    }

    @Override
    public Phase phase() {
        return Phase.UPDATE;
    }

    @Override
    public void run(Frame frame) {
        for (Listening entry : listening) {
            entry.owner.call("during a frame", entry, frame);
        }
    }

    /** One listener, and the frame as it sees it: what it leaves for the frame's end goes through its owner too. */
    private static final class Listening implements Consumer<Frame>, Frame {
        final Owner owner;
        volatile @Nullable FrameListener listener;
        private @Nullable Frame frame;

        Listening(Owner owner) {
            this.owner = owner;
        }

        @Override
        public void accept(Frame current) {
            FrameListener live = listener;
            if (live != null) {
                frame = current;
                live.onFrame(this);
            }
        }

        @Override
        public long number() {
            return Objects.requireNonNull(frame).number();
        }

        @Override
        public double deltaSeconds() {
            return Objects.requireNonNull(frame).deltaSeconds();
        }

        @Override
        public void atEnd(Runnable cleanUp) {
            Objects.requireNonNull(frame).atEnd(() -> owner.run("at the end of a frame", cleanUp));
        }
    }
}
