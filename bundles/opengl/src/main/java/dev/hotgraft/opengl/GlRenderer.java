package dev.hotgraft.opengl;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.platform.Os;
import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.PresentRenderer;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Paints with whichever OpenGL context is current at a swap. */
@Component(service = {GlRenderer.class, Renderer.class, StatusSection.class})
public final class GlRenderer extends PresentRenderer {
    private static final int MOST_CONTEXTS = 8;

    private final SurfaceSize surfaceSize = new SurfaceSize();
    private final List<Context> contexts = new ArrayList<>();
    // Those of the swap that is being served.
    private @Nullable Binding binding;
    private @Nullable Context context;
    private long display;

    @Activate
    public GlRenderer(@Reference Log log) {
        super("opengl", log);
    }

    /** For a swap that {@link #notePresent} has taken. */
    synchronized void present(Binding swapping, long swappedDisplay) {
        if (isWanted()) {
            binding = swapping;
            display = swappedDisplay;
            serve();
        }
    }

    @Override
    protected Size begin() {
        Binding swapping = Objects.requireNonNull(binding);
        long handle = swapping.currentContext();
        if (handle == 0 || swapping.currentSurface() != surface()) {
            throw new Unfit("the game presents a window that its OpenGL context is not drawing to");
        }
        context = contextOf(swapping, handle);
        return surfaceSize.of(swapping, context.gl(), display, surface());
    }

    @Override
    protected @Nullable String paint(DrawList shown, Size now) {
        return Objects.requireNonNull(context).paint(shown, now);
    }

    @Override
    protected Screenshot read(Size now) {
        return Objects.requireNonNull(context).read(now);
    }

    /** A driver may pass OpenGL's frames on through DXGI, whose presents must not take the overlay away. */
    @Override
    public long claimedUntil() {
        return super.claimedUntil() + TimeUnit.SECONDS.toNanos(1);
    }

    @Override
    public long window() {
        return Os.CURRENT == Os.WINDOWS ? surface() : 0;
    }

    private Context contextOf(Binding swapping, long handle) {
        for (int i = 0; i < contexts.size(); i++) {
            Context known = contexts.get(i);
            if (known.is(swapping, handle)) {
                if (known.isIntact()) {
                    return known;
                }
                contexts.remove(i);
                break;
            }
        }
        if (contexts.size() == MOST_CONTEXTS) {
            contexts.removeFirst();
        }
        contexts.add(new Context(swapping, handle));
        return contexts.getLast();
    }

    /** Only the current context's objects can be deleted. The others' go with their contexts. */
    synchronized void forget(Binding detached, boolean stillLoaded) {
        for (Context known : contexts) {
            if (stillLoaded && known.is(detached, detached.currentContext()) && known.isIntact()) {
                known.delete();
            }
        }
        contexts.removeIf(known -> known.belongsTo(detached));
    }
}
