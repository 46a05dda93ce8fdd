package dev.hotgraft.api.input;

import dev.hotgraft.api.Registration;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The keyboard and the mouse, less what the overlay takes. It works with no overlay, and may be used from any thread.
 * Actions run on the game thread before the next frame's listeners. If one throws, its mod is stopped.
 */
public interface Input {

    /**
     * Runs the action each time the key is pressed with its modifiers. Holding the key does not repeat it, and the game
     * gets the key too. Further modifiers may be held, unless another hotkey asks for them.
     */
    default Registration hotkey(KeyBinding binding, Runnable action) {
        return hotkey(() -> binding, action);
    }

    /** The same for a binding that may change, such as a setting. It is asked for at each press. */
    Registration hotkey(Supplier<KeyBinding> binding, Runnable action);

    boolean isDown(Key key);

    boolean isDown(MouseButton button);

    /** Whether the key went down between the frame before and this one, however briefly. */
    boolean wasPressed(Key key);

    boolean wasPressed(MouseButton button);

    /** In pixels from the left of the game's picture. */
    float mouseX();

    /** In pixels from the top of the game's picture. */
    float mouseY();

    /**
     * Takes the next left or right click outside the overlay's window, and its release, from the game. Closing the
     * registration first calls that off. If several mods wait for a click, the latest gets it.
     */
    Registration pick(Consumer<Pick> action);
}
