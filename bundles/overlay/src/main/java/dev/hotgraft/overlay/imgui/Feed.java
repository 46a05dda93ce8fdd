package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.spi.input.InputEvent;
import dev.hotgraft.spi.input.InputPort;
import dev.hotgraft.spi.render.Renderer;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiKey;
import imgui.flag.ImGuiPopupFlags;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Takes events on any thread, and gives them to ImGui on the game thread. ImGui sees only the state at each frame's
 * start, so a frame gets at most one press or release.
 */
public final class Feed {

    private static final int MOST_WAITING = 10_000;
    // A click may be about to give a field the keyboard.
    private static final int FRAMES_AFTER_CLICK = 3;
    private static final int MOUSE_BUTTONS = 5;

    private static final Map<Key, Integer> EDITING = Map.ofEntries(
            Map.entry(Key.TAB, ImGuiKey.Tab),
            Map.entry(Key.LEFT, ImGuiKey.LeftArrow),
            Map.entry(Key.RIGHT, ImGuiKey.RightArrow),
            Map.entry(Key.UP, ImGuiKey.UpArrow),
            Map.entry(Key.DOWN, ImGuiKey.DownArrow),
            Map.entry(Key.HOME, ImGuiKey.Home),
            Map.entry(Key.END, ImGuiKey.End),
            Map.entry(Key.INSERT, ImGuiKey.Insert),
            Map.entry(Key.DELETE, ImGuiKey.Delete),
            Map.entry(Key.BACKSPACE, ImGuiKey.Backspace),
            Map.entry(Key.ENTER, ImGuiKey.Enter),
            Map.entry(Key.NUMPAD_ENTER, ImGuiKey.Enter),
            Map.entry(Key.ESCAPE, ImGuiKey.Escape));
    private static final Map<Key, Integer> WITH_CTRL = Map.of(
            Key.A,
            ImGuiKey.A,
            Key.C,
            ImGuiKey.C,
            Key.V,
            ImGuiKey.V,
            Key.X,
            ImGuiKey.X,
            Key.Y,
            ImGuiKey.Y,
            Key.Z,
            ImGuiKey.Z);

    private record Box(float left, float top, float right, float bottom) {}

    private final LinkedBlockingDeque<InputEvent> waiting = new LinkedBlockingDeque<>(MOST_WAITING);
    private final AtomicInteger graceFrames = new AtomicInteger();
    private final PadPointer pad = new PadPointer();
    private volatile @Nullable Box window;
    private volatile boolean typing;
    private volatile boolean holdsMouse;
    private volatile boolean pointerInside;
    private float x = -1;
    private float y = -1;
    private int pausedFrames;
    private final ClipboardLink clipboard = new ClipboardLink();
    private boolean escaped;
    private @Nullable KeyBinding capturedKey;

    public void accept(InputEvent event) {
        if (event instanceof InputEvent.Motion(float toX, float toY)) {
            pointerInside = wantsMouseAt(toX, toY);
        } else if (event instanceof InputEvent.ButtonChange && pointerInside) {
            graceFrames.set(FRAMES_AFTER_CLICK);
        }
        waiting.offer(event);
    }

    public boolean wantsKeyboard() {
        return typing || graceFrames.get() > 0;
    }

    /** By the window's place, since ImGui knows what is hovered only a frame after the pointer has moved. */
    public boolean wantsMouseAt(float atX, float atY) {
        return holdsMouse
                || (window instanceof Box box
                        && atX >= box.left()
                        && atX < box.right()
                        && atY >= box.top()
                        && atY < box.bottom());
    }

    public void dropWaiting() {
        waiting.clear();
    }

    /** The window has closed. */
    public void forget() {
        graceFrames.set(0);
        pad.rest();
        window = null;
        typing = false;
        holdsMouse = false;
    }

    static void releaseAll() {
        ImGuiIO io = ImGui.getIO();
        io.clearInputKeys();
        for (int button = 0; button < MOUSE_BUTTONS; button++) {
            io.addMouseButtonEvent(button, false);
        }
    }

    void deliver(Renderer.Size screen, float seconds, Toolkit kit) {
        capturedKey = null;
        if (x < 0 && y < 0) {
            x = screen.width() / 2f;
            y = screen.height() / 2f;
        }
        if (pausedFrames > 0) {
            pausedFrames--;
        } else {
            deliverWaiting(kit);
        }
        if (pad.isActive()) {
            x = Math.clamp(x + pad.stepX(seconds) * kit.scale, 0, screen.width() - 1f);
            y = Math.clamp(y + pad.stepY(seconds) * kit.scale, 0, screen.height() - 1f);
            ImGui.getIO().addMouseWheelEvent(0, pad.scroll(seconds));
        }
        ImGui.getIO().addMousePosEvent(x, y);
    }

    private void deliverWaiting(Toolkit kit) {
        boolean changed = false;
        while (waiting.peek() instanceof InputEvent event) {
            boolean alone = needsOwnFrame(event, kit);
            if (alone && changed) {
                return;
            }
            waiting.poll();
            changed |= apply(event, kit);
            if (alone) {
                return;
            }
        }
    }

    private boolean needsOwnFrame(InputEvent event, Toolkit kit) {
        return switch (event) {
            case InputEvent.KeyChange change ->
                EDITING.containsKey(change.key())
                        || (modifiersAfter(change) & InputPort.CTRL) != 0
                        || kit.controls.isAwaitingKey();
            case InputEvent.ButtonChange _ -> true;
            case InputEvent.Pad state -> pad.changesButtons(state);
            default -> false;
        };
    }

    /** Returns whether ImGui must see its effect before the next press. */
    @SuppressWarnings("EnumOrdinal") // ImGui has the buttons in the same order
    private boolean apply(InputEvent event, Toolkit kit) {
        ImGuiIO io = ImGui.getIO();
        switch (event) {
            case InputEvent.Motion(float toX, float toY) -> {
                boolean moved = toX != x || toY != y;
                x = toX;
                y = toY;
                return moved;
            }
            case InputEvent.Text(String text) ->
                TextFields.narrowed(text).chars().forEach(io::addInputCharacter);
            case InputEvent.KeyChange change -> applyKey(change, kit);
            case InputEvent.ButtonChange(MouseButton button, boolean down) ->
                io.addMouseButtonEvent(button.ordinal(), down);
            case InputEvent.Wheel(float right, float up) -> io.addMouseWheelEvent(-right, up);
            case InputEvent.Pad state -> pad.apply(state, down -> io.addMouseButtonEvent(0, down));
            case InputEvent.FocusLost _ -> releaseAll();
        }
        return !(event instanceof InputEvent.Pad);
    }

    /** Window systems differ in whether a modifier's own event counts it. */
    private static int modifiersAfter(InputEvent.KeyChange change) {
        int own = switch (change.key()) {
            case LEFT_CTRL, RIGHT_CTRL -> InputPort.CTRL;
            case LEFT_SHIFT, RIGHT_SHIFT -> InputPort.SHIFT;
            default -> 0;
        };
        return change.down() ? change.modifiers() | own : change.modifiers() & ~own;
    }

    private void applyKey(InputEvent.KeyChange change, Toolkit kit) {
        KeyBinding held = InputPort.binding(change.key(), modifiersAfter(change));
        if (kit.controls.isAwaitingKey() && change.down()) {
            capturedKey = change.key().isModifier() || change.key() == Key.NONE ? null : held;
            return;
        }
        escaped |= change.key() == Key.ESCAPE && change.down() && !typing && !holdsMouse;
        // Windows reports AltGr as Ctrl and Alt.
        boolean ctrl = held.ctrl() && !held.alt();
        ImGuiIO io = ImGui.getIO();
        io.addKeyEvent(ImGuiKey.ModCtrl, ctrl);
        io.addKeyEvent(ImGuiKey.ModShift, held.shift());
        Integer key = EDITING.getOrDefault(change.key(), ctrl || !change.down() ? WITH_CTRL.get(change.key()) : null);
        if (key != null) {
            io.addKeyEvent(key, change.down());
        }
        if (change.down() && ((ctrl && change.key() == Key.V) || (held.shift() && change.key() == Key.INSERT))) {
            clipboard.beforePaste(kit.router);
        } else if (change.down()
                && ((ctrl && (change.key() == Key.C || change.key() == Key.X || change.key() == Key.INSERT))
                        || (held.shift() && change.key() == Key.DELETE))) {
            clipboard.beforeCopy();
        }
    }

    void afterFrame(Toolkit kit) {
        clipboard.afterFrame(kit.router);
        boolean fieldActive = ImGui.isAnyItemActive() && ImGui.getIO().getWantTextInput();
        typing = fieldActive || kit.controls.isAwaitingKey() || pausedFrames > 0;
        holdsMouse = (ImGui.isAnyMouseDown() && ImGui.getIO().getWantCaptureMouse())
                || ImGui.isPopupOpen("", ImGuiPopupFlags.AnyPopup);
        if (waiting.isEmpty()) {
            graceFrames.updateAndGet(frames -> Math.max(0, frames - 1));
        }
    }

    void windowIsAt(float left, float top, float right, float bottom) {
        window = new Box(left, top, right, bottom);
    }

    /** Holds events back while a field takes the keyboard. */
    void pause(int frames) {
        pausedFrames = frames;
        graceFrames.set(frames + FRAMES_AFTER_CLICK);
    }

    /** Replaces all in the field that has the keyboard, as if the player had. */
    void retype(String text) {
        List<InputEvent> keys = List.of(
                new InputEvent.KeyChange(Key.A, true, InputPort.CTRL),
                new InputEvent.KeyChange(Key.A, false, 0),
                new InputEvent.KeyChange(Key.DELETE, true, 0),
                new InputEvent.KeyChange(Key.DELETE, false, 0),
                new InputEvent.Text(text));
        keys.reversed().forEach(waiting::offerFirst);
    }

    /** What was pressed in this frame for the widget that waits for a key. */
    @Nullable
    KeyBinding capturedKey() {
        return capturedKey;
    }

    /** None while a field is being edited, whose text would be lost. */
    int takeTabSteps() {
        int steps = pad.takeTabSteps();
        return typing ? 0 : steps;
    }

    boolean takeCloseRequest() {
        boolean requested = pad.takeCloseRequest() || escaped;
        escaped = false;
        return requested;
    }
}
