package dev.hotgraft.win32;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the game has registered for raw input. While the overlay needs ordinary messages, those are switched back on. */
final class RawDevices {
    private static final int MOST_DEVICES = 64;
    private static final int DEVICE_BYTES = 16;
    private static final int FLAGS = 4;
    // A usage, and its page.
    private static final int MOUSE = 0x20001;
    private static final int KEYBOARD = 0x60001;
    private static final int NO_MESSAGES = 0x30;
    private static final int MODE = 0xf0;
    // These two are allowed only with NO_MESSAGES.
    private static final int CAPTURE_AND_APPLICATION_KEYS = 0x600;

    private final Map<Integer, byte[]> rawOnly = new ConcurrentHashMap<>();
    private volatile boolean lent;

    boolean isMouseRawOnly() {
        return !lent && rawOnly.containsKey(MOUSE);
    }

    boolean isKeyboardRawOnly() {
        return !lent && rawOnly.containsKey(KEYBOARD);
    }

    synchronized void hook(Hooking hooking) {
        try (Arena arena = Arena.ofConfined()) {
            long devices =
                    arena.allocate(MOST_DEVICES * DEVICE_BYTES, Long.BYTES).address();
            note(
                    devices,
                    User32.call(
                            "GetRegisteredRawInputDevices",
                            devices,
                            arena.allocateFrom(JAVA_INT, MOST_DEVICES).address(),
                            DEVICE_BYTES));
        }
        hooking.after("RegisterRawInputDevices", call -> {
            if ((int) call.result().asLong() != 0) {
                note(call.argument(0).asLong(), (int) call.argument(1).asLong());
            }
        });
    }

    private synchronized void note(long devices, int count) {
        for (long device = devices; device < devices + (long) count * DEVICE_BYTES; device += DEVICE_BYTES) {
            if ((RawMemory.getInt(device + FLAGS) & MODE) == NO_MESSAGES) {
                rawOnly.put(RawMemory.getInt(device), CheckedMemory.read(device, DEVICE_BYTES));
            } else {
                rawOnly.remove(RawMemory.getInt(device));
            }
        }
        if (lent) {
            registerAgain();
        }
    }

    synchronized void lend(boolean wanted) {
        if (wanted != lent) {
            lent = wanted;
            registerAgain();
        }
    }

    private void registerAgain() {
        try (Arena arena = Arena.ofConfined()) {
            for (byte[] asked : rawOnly.values()) {
                MemorySegment device = arena.allocate(DEVICE_BYTES, Long.BYTES).copyFrom(MemorySegment.ofArray(asked));
                if (lent) {
                    device.set(
                            JAVA_INT,
                            FLAGS,
                            device.get(JAVA_INT, FLAGS) & ~(NO_MESSAGES | CAPTURE_AND_APPLICATION_KEYS));
                }
                User32.call("RegisterRawInputDevices", device.address(), 1, DEVICE_BYTES);
            }
        }
    }
}
