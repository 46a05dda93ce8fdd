package dev.hotgraft.api.ui;

/** Implemented by a component that has a page of its own in the overlay's Mods tab. */
public interface Panel {

    /** Describes the panel's contents, on the game thread, in each frame that shows it. If it throws, the mod is stopped. */
    void draw(Ui ui);
}
