package dev.hotgraft.api.ui;

/**
 * A surface to draw on. Valid only during the call that receives it, and on that thread.
 *
 * <p>Positions are pixels from the top left, and colours are {@code 0xAARRGGBB}. A shape with a coordinate that is not
 * a number, or lies a million pixels away, is left out.
 */
public interface Canvas {

    float width();

    float height();

    /** How much larger than at 1280 by 720 things should be. Text is scaled already; multiply other sizes by this. */
    float scale();

    void line(float fromX, float fromY, float toX, float toY, float thickness, int colour);

    void rectangle(float x, float y, float width, float height, float thickness, int colour);

    void fillRectangle(float x, float y, float width, float height, int colour);

    void circle(float x, float y, float radius, float thickness, int colour);

    void fillCircle(float x, float y, float radius, int colour);

    /** Draws the text with its top left corner at this position. */
    void text(float x, float y, String text, int colour);

    float textWidth(String text);

    float lineHeight();

    void image(Image image, float x, float y, float width, float height);

    /** Draws the values from left to right as a line, with 0 at the bottom of the box and {@code top} at its top. */
    void plot(float x, float y, float width, float height, float[] values, float top, int colour);

    /** Runs {@code body}, and shows only what it draws inside the box. */
    void clip(float x, float y, float width, float height, Runnable body);
}
