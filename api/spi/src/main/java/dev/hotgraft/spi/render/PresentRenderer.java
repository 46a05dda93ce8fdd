package dev.hotgraft.spi.render;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** What every graphics API's {@link Renderer} does at a present, around the painting itself. */
public abstract class PresentRenderer implements Renderer, StatusSection {
    // A second window takes over once the first has missed this many presents.
    private static final int PATIENCE_PRESENTS = 8;

    /** The frame cannot be painted on or read. The message completes "The overlay cannot be drawn: ...". */
    public static final class Unfit extends RuntimeException {
        public Unfit(String message) {
            super(message, null, false, false);
        }
    }

    private final String name;
    private final Log log;
    private final Queue<CompletableFuture<Screenshot>> captures = new ConcurrentLinkedQueue<>();
    private volatile long surface;
    private volatile @Nullable DrawList list;
    private volatile @Nullable Size size;
    private volatile @Nullable Size lastSize;
    private volatile @Nullable String problem;
    private volatile long lastPresent;
    private int missed;

    protected PresentRenderer(String name, Log log) {
        this.name = name;
        this.log = log;
    }

    /** Gets ready to paint on the frame and to read it, and returns its size. {@link #end} follows even if this throws. */
    protected abstract Size begin();

    /** Returns why it could not, as {@link #problem} does. */
    protected abstract @Nullable String paint(DrawList shown, Size now);

    protected abstract Screenshot read(Size now);

    protected void end() {}

    /** Notes a present to a window or other surface, which is not 0, and returns whether that is the game's main one. */
    public final synchronized boolean notePresent(long presented) {
        if (presented != surface) {
            if (surface != 0 && ++missed < PATIENCE_PRESENTS) {
                return false;
            }
            surface = presented;
        }
        missed = 0;
        lastPresent = System.nanoTime();
        return true;
    }

    protected final long surface() {
        return surface;
    }

    /** Whether {@link #serve} has anything to do. */
    protected final boolean isWanted() {
        return list != null || !captures.isEmpty();
    }

    /** Paints, and takes the screenshots that are wanted. It never throws. */
    protected final synchronized void serve() {
        try {
            Size now = begin();
            lastSize = now;
            if (list instanceof DrawList shown) {
                synchronized (shown) {
                    problem = paint(shown, now);
                }
                size = now;
            }
            while (captures.peek() instanceof CompletableFuture<Screenshot> capture) {
                capture.complete(read(now));
                captures.remove();
            }
        } catch (Unfit e) {
            fail(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // Passing it on would end the hook, and with it the mods' frames.
            if (problem == null) {
                log.error("Painting failed", e);
            }
            fail("painting failed (" + e + ")");
        } finally {
            end();
        }
    }

    /** The picture has another size from now on. */
    protected final synchronized void resized(Size now) {
        lastSize = now;
        if (size != null) {
            size = now;
        }
    }

    private void fail(String why) {
        problem = why;
        while (captures.poll() instanceof CompletableFuture<Screenshot> capture) {
            capture.completeExceptionally(new CommandException("There is no picture to take: " + why + "."));
        }
    }

    @Override
    public final boolean isPresenting() {
        return surface != 0;
    }

    @Override
    public long claimedUntil() {
        return lastPresent;
    }

    @Override
    public final void show(@Nullable DrawList next) {
        list = next;
        size = null;
        problem = null;
    }

    @Override
    public final @Nullable Size size() {
        return size;
    }

    @Override
    public final @Nullable String problem() {
        return problem;
    }

    @Override
    public final CompletableFuture<Screenshot> capture() {
        CompletableFuture<Screenshot> capture = new CompletableFuture<>();
        captures.add(capture);
        return capture;
    }

    @Override
    public void report(Map<String, Object> status) {
        if (isPresenting()) {
            status.put("renderer", name);
        }
        if (lastSize instanceof Size known) {
            status.put("bufferSize", known.width() + "x" + known.height());
        }
    }
}
