package dev.hotgraft.api.ui;

/** Implemented by a component that draws over the game, whether the overlay is open or closed. */
public interface Hud {

    /** Draws this frame's HUD on a canvas the size of the game's picture. If it throws, the mod is stopped. */
    void draw(Canvas screen);
}
