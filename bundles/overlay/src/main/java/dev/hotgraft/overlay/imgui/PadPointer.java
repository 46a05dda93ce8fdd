package dev.hotgraft.overlay.imgui;

import dev.hotgraft.spi.input.Gamepad;
import dev.hotgraft.spi.input.InputEvent;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A gamepad as a mouse, which reaches every widget, a mod's own canvas included. */
final class PadPointer {

    private static final InputEvent.Pad AT_REST = new InputEvent.Pad(Set.of(), 0, 0, 0);
    private static final float PIXELS_A_SECOND = 800;
    private static final float D_PAD_TILT = 0.6f;
    private static final float NOTCHES_A_SECOND = 10;

    private InputEvent.Pad state = AT_REST;
    private int tabSteps;
    private boolean closeRequested;

    void rest() {
        state = AT_REST;
    }

    boolean isActive() {
        return !state.equals(AT_REST);
    }

    boolean changesButtons(InputEvent.Pad next) {
        return !next.buttons().equals(state.buttons());
    }

    void apply(InputEvent.Pad next, Consumer<Boolean> click) {
        Predicate<Gamepad.Button> pressed = button -> next.buttons().contains(button) && !isHeld(button);
        if (next.buttons().contains(Gamepad.Button.A) != isHeld(Gamepad.Button.A)) {
            click.accept(pressed.test(Gamepad.Button.A));
        }
        tabSteps += (pressed.test(Gamepad.Button.RIGHT_SHOULDER) ? 1 : 0)
                - (pressed.test(Gamepad.Button.LEFT_SHOULDER) ? 1 : 0);
        closeRequested |= pressed.test(Gamepad.Button.B);
        state = next;
    }

    private boolean isHeld(Gamepad.Button button) {
        return state.buttons().contains(button);
    }

    /** Squared, so that a slight tilt aims finely. */
    private float step(float stick, Gamepad.Button less, Gamepad.Button more, float seconds) {
        float tilt = Math.clamp(stick + (isHeld(more) ? D_PAD_TILT : 0) - (isHeld(less) ? D_PAD_TILT : 0), -1, 1);
        return tilt * Math.abs(tilt) * PIXELS_A_SECOND * seconds;
    }

    float stepX(float seconds) {
        return step(state.leftX(), Gamepad.Button.LEFT, Gamepad.Button.RIGHT, seconds);
    }

    float stepY(float seconds) {
        return step(state.leftY(), Gamepad.Button.UP, Gamepad.Button.DOWN, seconds);
    }

    float scroll(float seconds) {
        return -state.rightY() * NOTCHES_A_SECOND * seconds;
    }

    int takeTabSteps() {
        int steps = tabSteps;
        tabSteps = 0;
        return steps;
    }

    boolean takeCloseRequest() {
        boolean requested = closeRequested;
        closeRequested = false;
        return requested;
    }
}
