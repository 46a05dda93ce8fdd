package dev.hotgraft.opengl;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Paints on the surface that the game presents. With nothing to paint, it makes no OpenGL call. */
@Component(service = {GlRenderer.class, Renderer.class, StatusSection.class})
public final class GlRenderer implements Renderer, StatusSection {

    private static final int MOST_CONTEXTS = 8;
    // A second window takes over once the first has missed this many swaps.
    private static final int PATIENCE_SWAPS = 8;

    private final Log log;
    private final Queue<CompletableFuture<Screenshot>> captures = new ConcurrentLinkedQueue<>();
    private final SurfaceSize surfaceSize = new SurfaceSize();
    private final List<Context> contexts = new ArrayList<>();
    private volatile boolean presenting;
    private volatile @Nullable DrawList list;
    private volatile @Nullable Size size;
    private volatile @Nullable Size lastSize;
    private volatile @Nullable String problem;
    private long surface;
    private int missedSwaps;

    @Activate
    public GlRenderer(@Reference Log log) {
        this.log = log;
    }

    void notePresent() {
        if (!presenting) {
            presenting = true;
        }
    }

    void present(Binding binding, long display, long swapped) {
        if (list != null || !captures.isEmpty()) {
            try {
                paint(binding, display, swapped);
            } catch (RuntimeException e) {
                // Passing it on would end the hook, and with it the mods' frames.
                if (problem == null) {
                    log.error("Painting failed", e);
                }
                fail("painting failed (" + e + ")");
            }
        }
    }

    private synchronized void paint(Binding binding, long display, long swapped) {
        if (swapped != surface && surface != 0 && ++missedSwaps < PATIENCE_SWAPS) {
            return;
        }
        surface = swapped;
        missedSwaps = 0;
        long handle = binding.currentContext();
        if (handle == 0 || binding.currentSurface() != swapped) {
            fail("the game presents a window that its OpenGL context is not drawing to");
            return;
        }
        Context context = contextOf(binding, handle);
        Size now = surfaceSize.of(binding, context.gl(), display, swapped);
        lastSize = now;
        if (list instanceof DrawList shown) {
            synchronized (shown) {
                problem = context.paint(shown, now);
            }
            size = now;
        }
        while (captures.poll() instanceof CompletableFuture<Screenshot> capture) {
            capture.complete(context.read(now));
        }
    }

    private void fail(String why) {
        problem = why;
        while (captures.poll() instanceof CompletableFuture<Screenshot> capture) {
            capture.completeExceptionally(new CommandException("There is no picture to take: " + why + "."));
        }
    }

    private Context contextOf(Binding binding, long handle) {
        for (int i = 0; i < contexts.size(); i++) {
            Context known = contexts.get(i);
            if (known.is(binding, handle)) {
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
        contexts.add(new Context(binding, handle));
        return contexts.getLast();
    }

    /** Only what is in the calling thread's context can be deleted. The rest goes with its context. */
    synchronized void forget(Binding binding, boolean stillLoaded) {
        for (Context context : contexts) {
            if (stillLoaded && context.is(binding, binding.currentContext()) && context.isIntact()) {
                context.delete();
            }
        }
        contexts.removeIf(context -> context.belongsTo(binding));
    }

    @Override
    public boolean isPresenting() {
        return presenting;
    }

    @Override
    public void show(@Nullable DrawList next) {
        list = next;
        size = null;
        problem = null;
    }

    @Override
    public @Nullable Size size() {
        return size;
    }

    @Override
    public @Nullable String problem() {
        return problem;
    }

    @Override
    public CompletableFuture<Screenshot> capture() {
        CompletableFuture<Screenshot> capture = new CompletableFuture<>();
        captures.add(capture);
        return capture;
    }

    @Override
    public void report(Map<String, Object> status) {
        if (presenting) {
            status.put("renderer", "opengl");
        }
        if (lastSize instanceof Size known) {
            status.put("bufferSize", known.width() + "x" + known.height());
        }
    }
}
