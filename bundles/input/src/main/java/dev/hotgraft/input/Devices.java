package dev.hotgraft.input;

import dev.hotgraft.api.input.Key;
import java.util.BitSet;

/** What mods can poll: the keys and buttons that the game has, and the pointer. Allocates nothing. */
final class Devices {

    private static final int FIRST_BUTTON = Key.values().length;

    private final BitSet down = new BitSet();
    private final BitSet pressedSinceFrame = new BitSet();
    private final BitSet pressed = new BitSet();
    private volatile float mouseX;
    private volatile float mouseY;

    @SuppressWarnings("EnumOrdinal") // an index that never leaves this object
    private static int bitOf(Enum<?> keyOrButton) {
        return keyOrButton.ordinal() + (keyOrButton instanceof Key ? 0 : FIRST_BUTTON);
    }

    synchronized void set(Enum<?> keyOrButton, boolean isDown) {
        if (keyOrButton != Key.NONE) {
            down.set(bitOf(keyOrButton), isDown);
            if (isDown) {
                pressedSinceFrame.set(bitOf(keyOrButton));
            }
        }
    }

    synchronized void releaseAll() {
        down.clear();
    }

    synchronized void beginFrame() {
        pressed.clear();
        pressed.or(pressedSinceFrame);
        pressedSinceFrame.clear();
    }

    synchronized boolean isDown(Enum<?> keyOrButton) {
        return down.get(bitOf(keyOrButton));
    }

    synchronized boolean wasPressed(Enum<?> keyOrButton) {
        return pressed.get(bitOf(keyOrButton));
    }

    void moveTo(float x, float y) {
        mouseX = x;
        mouseY = y;
    }

    float mouseX() {
        return mouseX;
    }

    float mouseY() {
        return mouseY;
    }
}
