package dev.hotgraft.spi.input;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.input.MouseButton;
import java.util.function.Supplier;

/** Where one source hands in its events. A method that takes an event returns whether the game gets it. */
public interface InputPort extends Registration {

    int CTRL = 1;
    int SHIFT = 2;
    int ALT = 4;

    /** One more than the highest code of a key. */
    int KEY_CODES = 512;

    static KeyBinding binding(Key key, int modifiers) {
        return new KeyBinding(key, (modifiers & CTRL) != 0, (modifiers & SHIFT) != 0, (modifiers & ALT) != 0);
    }

    /**
     * A key has gone down, or is repeating.
     *
     * @param code the source's own number for the physical key
     * @param modifiers those of {@link #CTRL}, {@link #SHIFT} and {@link #ALT} that are held
     */
    boolean keyDown(int code, Key key, int modifiers);

    boolean keyUp(int code, int modifiers);

    /** Text was typed. It is asked for only if the overlay takes it. */
    boolean text(Supplier<String> text);

    /** The pointer is here, in pixels of the game's picture. */
    boolean motion(float x, float y);

    boolean button(MouseButton button, boolean down);

    /** The wheel has turned by so many notches, to the right and upwards. */
    boolean wheel(float right, float up);

    /** Nothing is held any longer. */
    void focusLost();

    /** The state of all gamepads together, once a frame. */
    void gamepad(Gamepad state);

    // For games that poll: whether something that is down must look as if it were not.

    boolean hidesKey(int code, Key key, int modifiers);

    default boolean hidesKey(int code, Key key) {
        return hidesKey(code, key, CTRL | SHIFT | ALT);
    }

    boolean hidesButton(MouseButton button);

    boolean hidesMotion();

    boolean hidesGamepad();

    /** Whether the key's press was kept from the game, and it has not come up since. */
    boolean isTaken(int code);

    /** While it is, the source lends it the pointer, hides the system's cursor and delivers text. */
    boolean isOverlayOpen();

    boolean isPicking();

    /** Whether another source delivers this native window's events. */
    boolean isOwnedElsewhere(long nativeWindow);
}
