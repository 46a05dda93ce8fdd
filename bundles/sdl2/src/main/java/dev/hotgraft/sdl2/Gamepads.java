package dev.hotgraft.sdl2;

import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.input.Gamepad;
import dev.hotgraft.spi.input.InputPort;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads the pads that the game has opened, as controllers or as plain joysticks, and makes them seem to be at rest while
 * the overlay has them.
 */
public final class Gamepads {

    /** Reads a button or a hat. */
    public interface GetByte {
        byte call(@Pointer long device, int index);
    }

    /** Reads an axis. */
    public interface GetAxis {
        short call(@Pointer long device, int index);
    }

    private static final int INIT_JOYSTICK = 0x200;
    private static final int JOY_AXIS = 0x600;
    private static final int JOY_HAT = 0x602;
    private static final int JOY_BUTTON_DOWN = 0x603;
    private static final int CONTROLLER_AXIS = 0x650;
    private static final int CONTROLLER_BUTTON_DOWN = 0x651;
    private static final int INSTANCE = 8;
    private static final int INDEX = 12;
    private static final int HAT_VALUE = 13;
    private static final int AXIS_VALUE = 16;

    private final Library sdl;
    private final InputPort port;
    private final boolean supported;
    private final Gamepad state = new Gamepad();
    private final Map<Integer, PadMapping> mappings = new HashMap<>();

    private final PadMapping.Joystick reader = this::read;
    private long joystick;
    private boolean anyOpen;
    private boolean hooked;

    Gamepads(Library sdl, InputPort port) {
        this.sdl = sdl;
        this.port = port;
        this.supported = sdl.has("SDL_GameControllerMappingForDeviceIndex");
    }

    synchronized void poll() {
        boolean ready = supported && (int) sdl.function("SDL_WasInit").call(INIT_JOYSTICK) != 0;
        int count = ready ? (int) sdl.function("SDL_NumJoysticks").call() : 0;
        state.clear();
        for (int device = 0; device < count; device++) {
            int instance = (int) sdl.function("SDL_JoystickGetDeviceInstanceID").call(device);
            joystick = sdl.function("SDL_JoystickFromInstanceID").call(instance);
            if (joystick != 0) {
                anyOpen = true;
                mappingOf(instance, device).addTo(state, reader);
            }
        }
        port.gamepad(state);
    }

    private PadMapping mappingOf(int instance, int device) {
        PadMapping mapping = mappings.get(instance);
        if (mapping == null) {
            mapping = PadMapping.parse(Windows.takeText(
                    sdl, sdl.function("SDL_GameControllerMappingForDeviceIndex").call(device)));
            mappings.put(instance, mapping);
        }
        return mapping;
    }

    private int read(char kind, int index) {
        return switch (kind) {
            case 'a' -> (short) sdl.function("SDL_JoystickGetAxis").call(joystick, index);
            case 'h' -> (byte) sdl.function("SDL_JoystickGetHat").call(joystick, index);
            default -> (byte) sdl.function("SDL_JoystickGetButton").call(joystick, index);
        };
    }

    /** Returns whether the game gets the event, which may be of any type. Movements become returns to rest. */
    boolean route(int type, long event) {
        if (type < JOY_AXIS || type > CONTROLLER_BUTTON_DOWN) {
            return true;
        }
        poll();
        if (!port.hidesGamepad()) {
            return true;
        }
        switch (type) {
            case JOY_AXIS ->
                RawMemory.putShort(
                        event + AXIS_VALUE,
                        restOf(
                                sdl.function("SDL_JoystickFromInstanceID").call(RawMemory.getInt(event + INSTANCE)),
                                Byte.toUnsignedInt(RawMemory.getByte(event + INDEX))));
            case CONTROLLER_AXIS -> RawMemory.putShort(event + AXIS_VALUE, (short) 0);
            case JOY_HAT -> RawMemory.putByte(event + HAT_VALUE, (byte) 0);
            default -> {}
        }
        return type != JOY_BUTTON_DOWN && type != CONTROLLER_BUTTON_DOWN;
    }

    /** A trigger rests at one end of its axis. */
    private short restOf(long device, int axis) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment scratch = arena.allocate(ValueLayout.JAVA_SHORT);
            sdl.function("SDL_JoystickGetAxisInitialState").call(device, axis, scratch.address());
            short initial = scratch.get(ValueLayout.JAVA_SHORT, 0);
            return initial < Short.MIN_VALUE / 2 ? initial : 0;
        }
    }

    void follow() {
        if (hooked || !anyOpen || !port.hidesGamepad()) {
            return;
        }
        hooked = true;
        for (String name : List.of("SDL_JoystickGetButton", "SDL_JoystickGetHat", "SDL_GameControllerGetButton")) {
            sdl.hookIfPossible(
                    name, GetByte.class, next -> (device, index) -> port.hidesGamepad() ? 0 : next.call(device, index));
        }
        sdl.hookIfPossible(
                "SDL_GameControllerGetAxis",
                GetAxis.class,
                next -> (device, axis) -> port.hidesGamepad() ? 0 : next.call(device, axis));
        sdl.hookIfPossible(
                "SDL_JoystickGetAxis",
                GetAxis.class,
                next -> (device, axis) -> port.hidesGamepad() ? restOf(device, axis) : next.call(device, axis));
    }
}
