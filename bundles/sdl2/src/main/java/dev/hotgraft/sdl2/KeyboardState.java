package dev.hotgraft.sdl2;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.input.InputPort;
import java.util.BitSet;

/**
 * Hides keys from a game that reads {@code SDL_GetKeyboardState}'s array, whose address games keep.
 *
 * <p>SDL drops the release of a key that the array has as up. So they are put back whenever SDL is about to pump.
 */
final class KeyboardState {

    private final Library sdl;
    private final InputPort port;
    private final BitSet hidden = new BitSet(InputPort.KEY_CODES);
    private final Key[] keys = new Key[InputPort.KEY_CODES];
    private long array;

    KeyboardState(Library sdl, InputPort port) {
        this.sdl = sdl;
        this.port = port;
    }

    void hide() {
        if (array == 0) {
            array = sdl.function("SDL_GetKeyboardState").call(0);
        }
        for (int word = 0; word < InputPort.KEY_CODES; word += Long.BYTES) {
            if (RawMemory.getLong(array + word) != 0) {
                for (int code = word; code < word + Long.BYTES; code++) {
                    if (RawMemory.getByte(array + code) != 0 && port.hidesKey(code, keyAt(code))) {
                        RawMemory.putByte(array + code, (byte) 0);
                        hidden.set(code);
                    }
                }
            }
        }
    }

    private Key keyAt(int code) {
        if (keys[code] == null) {
            keys[code] =
                    Keys.of(code, (int) sdl.function("SDL_GetKeyFromScancode").call(code));
        }
        return keys[code];
    }

    void reveal() {
        for (int code = hidden.nextSetBit(0); code >= 0; code = hidden.nextSetBit(code + 1)) {
            RawMemory.putByte(array + code, (byte) 1);
        }
        hidden.clear();
    }
}
