package dev.hotgraft.sdl2;

import dev.hotgraft.spi.input.Gamepad;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** One of SDL's controller mappings, such as {@code GUID,name,a:b0,dpup:h0.1,leftx:a0}. */
final class PadMapping {

    /** Reads an axis ({@code a}), a button ({@code b}) or a hat ({@code h}). */
    interface Joystick {
        int read(char kind, int index);
    }

    private static final Pattern BINDING = Pattern.compile("(\\w+):([-+]?)([abh])(\\d{1,3})(?:\\.(\\d{1,2}))?(~?)");
    private static final Map<String, Gamepad.Button> BUTTONS = Map.of(
            "a", Gamepad.Button.A,
            "b", Gamepad.Button.B,
            "leftshoulder", Gamepad.Button.LEFT_SHOULDER,
            "rightshoulder", Gamepad.Button.RIGHT_SHOULDER,
            "leftstick", Gamepad.Button.LEFT_STICK,
            "rightstick", Gamepad.Button.RIGHT_STICK,
            "dpup", Gamepad.Button.UP,
            "dpdown", Gamepad.Button.DOWN,
            "dpleft", Gamepad.Button.LEFT,
            "dpright", Gamepad.Button.RIGHT);
    private static final Set<String> AXES = Set.of("leftx", "lefty", "righty");
    private static final float DEAD_ZONE = 0.2f;

    private record Binding(String control, char kind, int index, int bits, int sign) {
        float valueIn(Joystick joystick) {
            int raw = joystick.read(kind, index);
            return kind == 'a' ? sign * raw / (float) Short.MAX_VALUE : (raw & bits) != 0 ? 1 : 0;
        }
    }

    private final Binding[] bindings;

    private PadMapping(Binding[] bindings) {
        this.bindings = bindings;
    }

    /** Passes over whatever it does not know. */
    static PadMapping parse(String mapping) {
        return new PadMapping(Arrays.stream(mapping.split(",", -1))
                .skip(2)
                .map(BINDING::matcher)
                .filter(field ->
                        field.matches() && (BUTTONS.containsKey(field.group(1)) || AXES.contains(field.group(1))))
                .map(field -> new Binding(
                        field.group(1),
                        field.group(3).charAt(0),
                        Integer.parseInt(field.group(4)),
                        field.group(5) == null ? 1 : Integer.parseInt(field.group(5)),
                        field.group(2).equals("-") == field.group(6).isEmpty() ? -1 : 1))
                .toArray(Binding[]::new));
    }

    void addTo(Gamepad state, Joystick joystick) {
        for (Binding binding : bindings) {
            float value = binding.valueIn(joystick);
            float tilt = Math.abs(value) < DEAD_ZONE ? 0 : value;
            switch (binding.control()) {
                case "leftx" -> state.leftX += tilt;
                case "lefty" -> state.leftY += tilt;
                case "righty" -> state.rightY += tilt;
                default -> {
                    if (value > 0.5f) {
                        state.buttons.add(BUTTONS.get(binding.control()));
                    }
                }
            }
        }
    }
}
