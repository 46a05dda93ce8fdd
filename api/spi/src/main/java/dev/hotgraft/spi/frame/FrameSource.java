package dev.hotgraft.spi.frame;

import dev.hotgraft.api.Registration;

/** Something that knows when the game has finished a frame. */
public interface FrameSource extends Registration {

    /** From worst to best. */
    enum Rank {
        BUFFER_SWAP,
        TICK_FUNCTION,
        ENGINE
    }

    /** Runs a frame on the calling thread, unless it is nested in one or a better source is ticking. Never throws. */
    void tick();
}
