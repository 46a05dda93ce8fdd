package dev.hotgraft.api.ui;

/** The widgets of a {@link Panel}. Valid only during the call that receives it. */
public interface Ui {

    /** Shows the text as it is. */
    void text(String text);
}
