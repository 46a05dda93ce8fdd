package dev.hotgraft.input;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.input.InputPort;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.input.InputSource;
import dev.hotgraft.spi.input.OverlayInput;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Joins the sources, the overlay if there is one, and the mods. */
@Component(
        immediate = true,
        service = {Router.class, InputRouter.class, FrameStage.class, StatusSection.class})
public final class Router implements InputRouter, Routing.Surroundings, FrameStage, StatusSection {

    private static final OverlayInput NO_OVERLAY = new NoOverlay();

    final Devices devices = new Devices();
    final Wishes wishes;
    private final List<InputSource> sources = new CopyOnWriteArrayList<>();
    private final AtomicReference<OverlayInput> overlay = new AtomicReference<>(NO_OVERLAY);
    // The same as an immutable list, which a frame can go through with no iterator.
    private volatile List<InputSource> snapshot = List.of();
    private volatile @Nullable InputSource inUse;
    private boolean wasOpen;
    private boolean wasPicking;

    @Activate
    public Router(@Reference GameLoop loop) {
        wishes = new Wishes(work -> {
            var _ = loop.betweenFrames(work);
        });
    }

    @Override
    public InputPort connect(InputSource source) {
        sources.add(source);
        snapshot = List.copyOf(sources);
        return new Routing(source, this, devices, wishes);
    }

    @Override
    public void disconnect(InputSource source) {
        sources.remove(source);
        snapshot = List.copyOf(sources);
    }

    @Override
    public Registration attach(OverlayInput front) {
        overlay.set(front);
        return () -> overlay.compareAndSet(front, NO_OVERLAY);
    }

    @Override
    public OverlayInput overlay() {
        return Objects.requireNonNull(overlay.get());
    }

    @Override
    public boolean isOwnedByOther(InputSource asker, long nativeWindow) {
        for (InputSource source : sources) {
            if (!source.equals(asker) && source.owns(nativeWindow)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void usedLast(InputSource source) {
        inUse = source;
    }

    /** The source that the player last pressed something in, or else any that has a window. */
    private Optional<InputSource> current() {
        return sources.stream()
                .filter(InputSource::hasWindow)
                .max(Comparator.comparing(source -> source.equals(inUse)));
    }

    @Override
    public float displayScale() {
        List<InputSource> scaled = snapshot;
        float scale = 1;
        for (int i = 0; i < scaled.size(); i++) {
            scale = Math.max(scale, scaled.get(i).displayScale());
        }
        return scale;
    }

    @Override
    public String clipboard() {
        return current().map(InputSource::clipboard).orElse("");
    }

    @Override
    public void copy(String text) {
        current().ifPresent(source -> source.copy(text));
    }

    @Override
    public Phase phase() {
        return Phase.INPUT;
    }

    @Override
    public void run(Frame frame) {
        devices.beginFrame();
        boolean open = overlay().isOpen();
        boolean picking = wishes.isPicking();
        if (open != wasOpen || picking != wasPicking) {
            wasOpen = open;
            wasPicking = picking;
            sources.forEach(InputSource::routingChanged);
        }
    }

    @Override
    public void report(Map<String, Object> status) {
        status.put("input", current().map(InputSource::name).orElse("none"));
    }
}
