package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.ui.Ui;
import java.util.List;

/** What is in the overlay's window. */
public interface WindowContent {

    List<String> titles();

    String selected();

    void select(String title);

    /** Draws the selected tab. */
    void draw(Ui ui);
}
