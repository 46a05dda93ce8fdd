package dev.hotgraft.spi.input;

import java.util.EnumSet;
import java.util.Set;

/** What is held on a gamepad. Axes go from -1 to 1, rightwards and downwards. The source reuses the object. */
public final class Gamepad {

    /** Named as on an Xbox pad. */
    public enum Button {
        A,
        B,
        LEFT_SHOULDER,
        RIGHT_SHOULDER,
        LEFT_STICK,
        RIGHT_STICK,
        UP,
        DOWN,
        LEFT,
        RIGHT
    }

    public final Set<Button> buttons = EnumSet.noneOf(Button.class);
    public float leftX;
    public float leftY;
    public float rightY;

    public void clear() {
        buttons.clear();
        leftX = 0;
        leftY = 0;
        rightY = 0;
    }
}
