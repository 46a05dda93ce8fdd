package dev.hotgraft.spi.overlay;

import dev.hotgraft.api.ui.Ui;
import java.util.List;

/** A service that is a tab of the overlay's window. It is first asked for when that opens. Game thread only. */
public interface Tab {

    String title();

    /** Tabs with lower numbers come first. */
    int order();

    void draw(Ui ui);

    /** It is no longer shown, and should let go of what it needs only then. */
    default void hidden() {}

    /** Turns to the part of the tab that these words name. */
    default void reveal(List<String> path) {}
}
