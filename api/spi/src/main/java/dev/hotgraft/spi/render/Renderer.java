package dev.hotgraft.spi.render;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A service that paints over the frames which the game presents through one graphics API. Thread-safe. */
public interface Renderer {

    /** The size of the game's picture, in pixels. */
    record Size(int width, int height) {}

    /** A picture's pixels as red, green and blue bytes, row by row from the top. */
    @SuppressWarnings("ArrayRecordComponent") // handed over, and never compared
    record Screenshot(Size size, byte[] pixels) {}

    /** Whether the game has presented a frame through this API. */
    boolean isPresenting();

    /** The {@link System#nanoTime} up to which it has the first claim to be the one in use. */
    long claimedUntil();

    /** The one that the game presents through now, if any. */
    static @Nullable Renderer inUse(List<Renderer> all) {
        Renderer best = null;
        for (int i = 0; i < all.size(); i++) {
            Renderer next = all.get(i);
            if (next.isPresenting() && (best == null || next.claimedUntil() - best.claimedUntil() > 0)) {
                best = next;
            }
        }
        return best;
    }

    /** The Windows window that the game presents to, or 0. */
    long window();

    /** Paints whatever the list holds at each present from now on. With null, it leaves the API alone. */
    void show(@Nullable DrawList list);

    /** The size at the last present since {@link #show}, or null if there has been none. */
    @Nullable
    Size size();

    /** Why that present could not be painted on, completing "The overlay cannot be drawn: ...", or null. */
    @Nullable
    String problem();

    /** Completes with the next frame that is presented, as painted. */
    CompletableFuture<Screenshot> capture();
}
