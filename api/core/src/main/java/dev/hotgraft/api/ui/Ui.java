package dev.hotgraft.api.ui;

import dev.hotgraft.api.input.KeyBinding;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * The widgets of a {@link Panel}. Valid only during the call that receives it, and on that thread.
 *
 * <p>The panel is described anew in every frame. A widget is given its value, and returns that or what the player has
 * changed it to. All text is shown as it is, and labels may repeat. Sizes are pixels at 1280 by 720, and grow with the
 * screen. A widget that has contents takes them as code, so nothing can be left open.
 */
public interface Ui {

    /** As a width or height, all the room that is left. A negative size leaves that much of it. */
    float FILL = 0;

    /** Draws what is in one cell of a table. */
    interface Cell {
        void draw(int row, int column);
    }

    /** Shows text, which wraps except in the rows of a list. */
    default void text(String text) {
        text(text, Tone.NORMAL);
    }

    void text(String text, Tone tone);

    void heading(String text);

    /** Shows text in a fixed-width font, without wrapping. */
    void code(String text, Tone tone);

    /** Shows the text while the pointer is over the widget before. */
    void tooltip(String text);

    void separator();

    /** Puts the next widget beside the one before, and not below it. */
    void sameLine();

    /** The width that is left on this line. */
    float width();

    /** Returns whether it was clicked. */
    boolean button(String label);

    boolean checkbox(String label, boolean value);

    int slider(String label, int value, int min, int max);

    double slider(String label, double value, double min, double max);

    /** Chooses one of the options, which are shown by their {@code toString}. */
    <T> T combo(String label, T value, List<T> options);

    /** Once clicked, takes the next key that is pressed. Escape cancels, and Backspace chooses no key. */
    KeyBinding key(String label, KeyBinding value);

    /** A row that can be highlighted. Returns whether it was clicked. */
    default boolean selectable(String label, boolean selected) {
        return selectable(label, selected, "", Tone.MUTED);
    }

    /** The same, with a short note at its right end. */
    boolean selectable(String label, boolean selected, String note, Tone tone);

    /** A row of tabs. Returns the one that is selected, which is the first if {@code selected} is none of them. */
    String tabs(String selected, List<String> titles);

    /** A line of text to edit. The result follows each key. */
    String input(String label, String value);

    /** Like {@link #input}, but with a hint while it is empty, and no label. */
    String search(String hint, String value);

    /** Like {@link #input}, but the result changes only when the player presses Enter or leaves the field. */
    String edit(String label, String value);

    /** An empty line that is returned and cleared on Enter. The up and down keys bring back earlier ones. */
    Optional<String> prompt(String hint);

    /** Gives the keyboard to the next line of text. Call it once, not in every frame. */
    void focusNext();

    /** A line graph of the values, from 0 up to the largest. */
    void plot(String label, float[] values, float height);

    void image(Image image, float width, float height);

    /** Makes room for free drawing. */
    void canvas(float width, float height, Consumer<Canvas> body);

    /** A node that the player can open, and that starts closed. {@code body} runs only while it is open. */
    void tree(String label, Runnable body);

    /** An area that scrolls by itself. The name is not shown. */
    void region(String name, float width, float height, Runnable body);

    /** A scrolling list whose rows are equally high. Only those in view are drawn, so it may have millions. */
    void list(String name, int rows, float height, IntConsumer row);

    /** Like {@link #list}, but follows the last row unless the player has scrolled up. */
    void feed(String name, int rows, float height, IntConsumer row);

    /** A table as high as its rows, with up to 64 columns. */
    void table(String name, List<Column> columns, int rows, Cell cell);

    /** A table that scrolls like a {@link #list}. */
    void table(String name, List<Column> columns, int rows, float height, Cell cell);

    /** Greys out the widgets of {@code body}, if {@code disabled}. */
    void disabled(boolean disabled, Runnable body);

    /**
     * Ties the widgets of {@code body} to a key. What is open or being edited is otherwise remembered by label, digits
     * aside, and by order.
     */
    void keyed(String key, Runnable body);

    /** The text on the system's clipboard, or an empty one. Slow, so ask only when the player does. */
    String clipboard();

    /** Puts text on the system's clipboard. */
    void copy(String text);
}
