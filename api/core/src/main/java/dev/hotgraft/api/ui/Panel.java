package dev.hotgraft.api.ui;

/** Implemented by a component that has a panel of its own. Panels are drawn only where an overlay is installed. */
public interface Panel {

    /** Describes the panel's contents for this frame, on the game thread. */
    void draw(Ui ui);
}
