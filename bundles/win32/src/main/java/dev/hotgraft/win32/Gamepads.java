package dev.hotgraft.win32;

import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.hook.LibraryWatch;
import dev.hotgraft.spi.input.Gamepad;
import dev.hotgraft.spi.input.InputPort;
import java.util.List;
import java.util.Map;

/** XInput's pads, as the game reads them. */
public final class Gamepads {
    private static final List<String> LIBRARIES =
            List.of("xinput1_4.dll", "xinput1_3.dll", "xinput9_1_0.dll", "xinput1_2.dll", "xinput1_1.dll");
    // The second has no name, and tells of the Guide button too.
    private static final List<String> FUNCTIONS = List.of("XInputGetState", "#100");
    private static final int PADS = 4;
    private static final int BUTTONS = 4;
    private static final int STICKS = 8;
    private static final int BUTTONS_AND_STICKS_BYTES = 12;
    // By their bits.
    private static final Map<Integer, Gamepad.Button> NAMES = Map.of(
            0x1,
            Gamepad.Button.UP,
            0x2,
            Gamepad.Button.DOWN,
            0x4,
            Gamepad.Button.LEFT,
            0x8,
            Gamepad.Button.RIGHT,
            0x40,
            Gamepad.Button.LEFT_STICK,
            0x80,
            Gamepad.Button.RIGHT_STICK,
            0x100,
            Gamepad.Button.LEFT_SHOULDER,
            0x200,
            Gamepad.Button.RIGHT_SHOULDER,
            0x1000,
            Gamepad.Button.A,
            0x2000,
            Gamepad.Button.B);

    /** {@code XInputGetState}. */
    public interface GetState {
        int call(int pad, @Pointer long state);
    }

    private final InputPort port;
    private final List<LibraryWatch> watches;
    private final Gamepad together = new Gamepad();
    private final int[] buttons = new int[PADS];
    private final long[] sticks = new long[PADS];
    // One version of XInput may call another.
    private final ThreadLocal<boolean[]> reading = ThreadLocal.withInitial(() -> new boolean[1]);
    private volatile boolean everRead;
    private boolean wasHidden;
    private int changes;

    Gamepads(LibraryWatch.Services services, InputPort port) {
        this.port = port;
        this.watches = LIBRARIES.stream()
                .map(name -> new LibraryWatch(services, List.of(name), this::attach))
                .toList();
    }

    private LibraryWatch.Attachment attach(Library xinput) {
        for (String name : FUNCTIONS) {
            xinput.hookIfPossible(name, GetState.class, next -> (pad, state) -> {
                boolean[] nested = reading.get();
                if (nested[0] || pad < 0 || pad >= PADS) {
                    return next.call(pad, state);
                }
                nested[0] = true;
                try {
                    int result = next.call(pad, state);
                    note(pad, result == 0 ? state : 0);
                    return result;
                } finally {
                    nested[0] = false;
                }
            });
        }
        return _ -> {};
    }

    private synchronized void note(int pad, long state) {
        everRead = true;
        buttons[pad] = state == 0 ? 0 : RawMemory.getShort(state + BUTTONS);
        sticks[pad] = state == 0 ? 0 : RawMemory.getLong(state + STICKS);
        if (state != 0) {
            boolean hidden = port.hidesGamepad();
            changes += hidden == wasHidden ? 0 : 1;
            wasHidden = hidden;
            // A game skips a state whose number it has seen.
            RawMemory.putInt(state, RawMemory.getInt(state) + changes);
            if (hidden) {
                RawMemory.slice(state + BUTTONS, BUTTONS_AND_STICKS_BYTES).fill((byte) 0);
            }
        }
    }

    /** Tells the router, once a frame. */
    void deliver() {
        if (everRead) {
            merge();
            port.gamepad(together);
        }
    }

    private synchronized void merge() {
        together.clear();
        for (int pad = 0; pad < PADS; pad++) {
            for (int left = buttons[pad] & 0xffff; left != 0; left &= left - 1) {
                if (NAMES.get(Integer.lowestOneBit(left)) instanceof Gamepad.Button button) {
                    together.buttons.add(button);
                }
            }
            together.leftX = stronger(together.leftX, axis(pad, 0));
            together.leftY = stronger(together.leftY, -axis(pad, 1));
            together.rightY = stronger(together.rightY, -axis(pad, 3));
        }
    }

    private float axis(int pad, int index) {
        return (short) (sticks[pad] >> (Short.SIZE * index)) / -(float) Short.MIN_VALUE;
    }

    private static float stronger(float one, float other) {
        return Math.abs(other) > Math.abs(one) ? other : one;
    }

    void close() {
        watches.forEach(LibraryWatch::close);
    }
}
