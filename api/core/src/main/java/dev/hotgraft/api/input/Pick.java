package dev.hotgraft.api.input;

/**
 * A click that was kept from the game. The position is in pixels from the top left of the game's picture.
 *
 * @param width the picture's width at the time
 * @param height its height
 */
public record Pick(MouseButton button, float x, float y, int width, int height) {}
