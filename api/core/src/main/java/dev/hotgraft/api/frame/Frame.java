package dev.hotgraft.api.frame;

/** The frame that the game is about to show. Valid only during the call that receives it. */
public interface Frame {

    /** Counts from 1. */
    long number();

    /** The time since the frame before, or 0 in the first. */
    double deltaSeconds();

    /** Runs {@code cleanUp} after every mod has had this frame, even if one of them, or this one, has thrown. */
    void atEnd(Runnable cleanUp);
}
