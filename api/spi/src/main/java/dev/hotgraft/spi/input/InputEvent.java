package dev.hotgraft.spi.input;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.MouseButton;
import java.util.Set;

/** What an open overlay is told. Modifiers are those of {@link InputPort}. */
public sealed interface InputEvent {

    record KeyChange(Key key, boolean down, int modifiers) implements InputEvent {}

    record Text(String text) implements InputEvent {}

    record Motion(float x, float y) implements InputEvent {}

    record ButtonChange(MouseButton button, boolean down) implements InputEvent {}

    record Wheel(float right, float up) implements InputEvent {}

    record Pad(Set<Gamepad.Button> buttons, float leftX, float leftY, float rightY) implements InputEvent {}

    record FocusLost() implements InputEvent {}
}
