package dev.hotgraft.spi.frame;

import dev.hotgraft.api.frame.Frame;

/** A service that has a part in every frame. If one throws, the others still run. */
public interface FrameStage {

    /** In the order in which they run, after the work that was queued for the gap. */
    enum Phase {
        INPUT,
        UPDATE,
        DRAW,
        CLEAN_UP
    }

    Phase phase();

    void run(Frame frame);
}
