package dev.hotgraft.api.frame;

/** Implemented by a component that has work to do every frame. */
public interface FrameListener {

    /** Called on the game thread, just before the frame is shown. If it throws, the mod is stopped. */
    void onFrame(Frame frame);
}
