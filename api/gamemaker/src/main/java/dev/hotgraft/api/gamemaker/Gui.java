package dev.hotgraft.api.gamemaker;

/** The commonest ways to draw, in the GUI's pixels. Valid only in the painter that receives it. */
public interface Gui {
    double width();

    double height();

    /** Sets the colour of what follows, as {@code 0xAARRGGBB}. */
    void color(int argb);

    void text(double x, double y, String text);

    void fillRectangle(double x, double y, double width, double height);

    void sprite(GmlValue sprite, int frame, double x, double y);
}
