package dev.hotgraft.input;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.api.input.Pick;
import dev.hotgraft.spi.input.Gamepad;
import dev.hotgraft.spi.input.InputEvent;
import dev.hotgraft.spi.input.InputPort;
import dev.hotgraft.spi.input.InputSource;
import dev.hotgraft.spi.input.OverlayInput;
import dev.hotgraft.spi.render.Renderer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rules, and what is held in one source. */
final class Routing implements InputPort {

    /** What all sources share. */
    interface Surroundings {
        OverlayInput overlay();

        boolean isOwnedByOther(InputSource asker, long nativeWindow);

        void usedLast(InputSource source);

        void disconnect(InputSource source);
    }

    /** Who got the press. The rest of it goes the same way. */
    private enum Holder {
        NOBODY,
        GAME,
        OVERLAY,
        /** The toggle key or a pick, of which the game does not even get the release. */
        LOADER
    }

    private final InputSource source;
    private final Surroundings surroundings;
    private final Devices devices;
    private final Wishes wishes;
    private final Holder[] keyHolders = new Holder[KEY_CODES];
    private final Key[] keyNames = new Key[KEY_CODES];
    private final Map<MouseButton, Holder> buttonHolders = new EnumMap<>(MouseButton.class);
    /** Text comes as an event of its own, after the key that typed it. */
    private Holder typist = Holder.NOBODY;

    private boolean chordHeld;
    private boolean padTaken;
    private InputEvent.@Nullable Pad lastPad;

    Routing(InputSource source, Surroundings surroundings, Devices devices, Wishes wishes) {
        this.source = source;
        this.surroundings = surroundings;
        this.devices = devices;
        this.wishes = wishes;
        Arrays.fill(keyHolders, Holder.NOBODY);
        Arrays.fill(keyNames, Key.NONE);
    }

    private boolean isTyping() {
        return isOverlayOpen() && surroundings.overlay().wantsKeyboard();
    }

    /** Escape backs out of the overlay, where it would open the game's menu or end the game. */
    private boolean overlayWants(Key key) {
        return isTyping() || (key == Key.ESCAPE && isOverlayOpen());
    }

    private boolean isOverOverlay() {
        return isOverlayOpen() && surroundings.overlay().wantsMouseAt(devices.mouseX(), devices.mouseY());
    }

    @Override
    public synchronized boolean keyDown(int code, Key key, int modifiers) {
        if (keyHolders[code] == Holder.NOBODY) {
            surroundings.usedLast(source);
            keyNames[code] = key;
            keyHolders[code] = press(key, modifiers);
        }
        typist = keyHolders[code];
        return typist == Holder.GAME && !isTyping();
    }

    private Holder press(Key key, int modifiers) {
        KeyBinding pressed = InputPort.binding(key, modifiers);
        if (isToggle(pressed) && surroundings.overlay().toggle()) {
            return Holder.LOADER;
        }
        if (overlayWants(key)) {
            surroundings.overlay().accept(new InputEvent.KeyChange(key, true, modifiers));
            return Holder.OVERLAY;
        }
        if (key.isModifier() && isOverlayOpen()) {
            // For Ctrl with a click.
            surroundings.overlay().accept(new InputEvent.KeyChange(key, true, modifiers));
        }
        devices.set(key, true);
        wishes.pressed(pressed);
        return Holder.GAME;
    }

    /** In play, Shift or Ctrl may be held for other reasons. In a text field, Shift+Insert pastes and a letter types. */
    private boolean isToggle(KeyBinding pressed) {
        KeyBinding toggle = surroundings.overlay().toggleKey();
        return isTyping()
                ? toggle.equals(pressed)
                        && (toggle.ctrl() || toggle.alt() || !toggle.key().editsText())
                : toggle.isPartOf(pressed);
    }

    @Override
    public synchronized boolean keyUp(int code, int modifiers) {
        Holder holder = keyHolders[code];
        keyHolders[code] = Holder.NOBODY;
        typist = Holder.NOBODY;
        if (holder == Holder.GAME) {
            devices.set(keyNames[code], false);
        }
        if (isOverlayOpen() && (holder == Holder.OVERLAY || keyNames[code].isModifier())) {
            surroundings.overlay().accept(new InputEvent.KeyChange(keyNames[code], false, modifiers));
        }
        return holder != Holder.LOADER;
    }

    @Override
    public synchronized boolean text(Supplier<String> text) {
        if (!isTyping()) {
            return typist == Holder.GAME || typist == Holder.NOBODY;
        }
        if (typist == Holder.OVERLAY || typist == Holder.NOBODY) {
            surroundings.overlay().accept(new InputEvent.Text(text.get()));
        }
        return false;
    }

    @Override
    public synchronized boolean motion(float x, float y) {
        devices.moveTo(x, y);
        if (isOverlayOpen()) {
            surroundings.overlay().accept(new InputEvent.Motion(x, y));
        }
        return !hidesMotion();
    }

    @Override
    public synchronized boolean button(MouseButton button, boolean down) {
        surroundings.usedLast(source);
        Holder holder = down ? press(button) : Objects.requireNonNullElse(buttonHolders.remove(button), Holder.NOBODY);
        if (down) {
            buttonHolders.put(button, holder);
        }
        if (holder == Holder.GAME) {
            devices.set(button, down);
        }
        // A click beside its window tells the overlay that the player has left a text field.
        if (holder != Holder.LOADER && isOverlayOpen()) {
            surroundings.overlay().accept(new InputEvent.Motion(devices.mouseX(), devices.mouseY()));
            surroundings.overlay().accept(new InputEvent.ButtonChange(button, down));
        }
        return down ? holder == Holder.GAME : holder != Holder.LOADER;
    }

    private Holder press(MouseButton button) {
        if (isPicks(button)) {
            Renderer.Size size = source.size();
            if (wishes.pick(new Pick(button, devices.mouseX(), devices.mouseY(), size.width(), size.height()))) {
                return Holder.LOADER;
            }
        }
        return overlayHasMouse() ? Holder.OVERLAY : Holder.GAME;
    }

    private boolean isPicks(MouseButton button) {
        return (button == MouseButton.LEFT || button == MouseButton.RIGHT) && isPicking() && !isOverOverlay();
    }

    private boolean overlayHasMouse() {
        return isOverOverlay() || (isOverlayOpen() && source.gameHoldsMouse());
    }

    @Override
    public synchronized boolean wheel(float right, float up) {
        if (isOverOverlay()) {
            surroundings.overlay().accept(new InputEvent.Wheel(right, up));
        }
        return !overlayHasMouse();
    }

    @Override
    public synchronized void focusLost() {
        Arrays.fill(keyHolders, Holder.NOBODY);
        buttonHolders.clear();
        typist = Holder.NOBODY;
        devices.releaseAll();
        if (isOverlayOpen()) {
            surroundings.overlay().accept(new InputEvent.FocusLost());
        }
    }

    @Override
    public synchronized void gamepad(Gamepad state) {
        boolean chord =
                state.buttons.contains(Gamepad.Button.LEFT_STICK) && state.buttons.contains(Gamepad.Button.RIGHT_STICK);
        if (chord && !chordHeld) {
            surroundings.overlay().toggle();
        }
        chordHeld = chord;
        // What closed the overlay stays hidden until it is let go.
        padTaken = isOverlayOpen() || (padTaken && !state.buttons.isEmpty());
        InputEvent.Pad pad = isOverlayOpen()
                ? new InputEvent.Pad(Set.copyOf(state.buttons), state.leftX, state.leftY, state.rightY)
                : null;
        if (pad != null && !pad.equals(lastPad)) {
            surroundings.overlay().accept(pad);
        }
        lastPad = pad;
    }

    @Override
    public synchronized boolean hidesKey(int code, Key key, int modifiers) {
        // One that is down but not yet delivered is judged as it is about to be.
        return keyHolders[code] == Holder.NOBODY
                ? overlayWants(key)
                        || (key != Key.NONE
                                && surroundings.overlay().toggleKey().isPartOf(InputPort.binding(key, modifiers)))
                : isTaken(code);
    }

    @Override
    public synchronized boolean hidesButton(MouseButton button) {
        Holder holder = buttonHolders.get(button);
        return holder == null ? overlayHasMouse() || isPicks(button) : holder != Holder.GAME;
    }

    @Override
    public boolean hidesMotion() {
        return overlayHasMouse();
    }

    @Override
    public synchronized boolean hidesGamepad() {
        return padTaken || isOverlayOpen();
    }

    @Override
    public synchronized boolean isTaken(int code) {
        return keyHolders[code] == Holder.OVERLAY || keyHolders[code] == Holder.LOADER;
    }

    @Override
    public boolean isOverlayOpen() {
        return surroundings.overlay().isOpen();
    }

    @Override
    public boolean isPicking() {
        return wishes.isPicking();
    }

    @Override
    public boolean isOwnedElsewhere(long nativeWindow) {
        return surroundings.isOwnedByOther(source, nativeWindow);
    }

    @Override
    public void close() {
        focusLost();
        surroundings.disconnect(source);
    }
}
