package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.Registration;
import java.util.function.Consumer;

/** The service for drawing in the game's own GUI layer. */
public interface GuiLayer {
    /**
     * Runs the painter once a frame, inside a Draw GUI event of the game's, and so not in a room that has none. It may
     * call any {@code draw_} builtin. It starts with opaque white, the default font, alignment to the top left and normal
     * blending, and the game gets its own back.
     */
    Registration draw(Consumer<Gui> painter);
}
