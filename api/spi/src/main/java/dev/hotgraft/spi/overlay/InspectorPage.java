package dev.hotgraft.spi.overlay;

import dev.hotgraft.api.ui.Ui;

/** A service that adds a page to what the Mods tab shows of a bundle. Game thread only. */
public interface InspectorPage {

    String title();

    /** Pages with lower numbers come first. */
    int order();

    /** Whether there is anything to show of the mod or part with this ID. Asked in every frame. */
    boolean appliesTo(String id);

    void draw(Ui ui, String id);
}
