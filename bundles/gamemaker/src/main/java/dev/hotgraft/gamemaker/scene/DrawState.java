package dev.hotgraft.gamemaker.scene;

import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.Builtins;
import dev.hotgraft.api.gamemaker.GmlValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The runner's drawing state, as far as it is saved around mods. */
final class DrawState {
    private static final int WHITE = 0xffffff;
    private static final int DEFAULT_FONT = -1;
    private static final int BLEND_NORMAL = 0;
    private static final int DEEPEST_SURFACES = 16;
    private static final Map<String, Integer> PLAIN =
            Map.of("color", WHITE, "alpha", 1, "font", DEFAULT_FONT, "halign", 0, "valign", 0);

    private record Part(Builtin get, Builtin set, int plain) {}

    private final List<Part> parts;
    private final List<Builtin> blendFactors;
    private final Builtin setBlendFactors;
    private final Builtin setBlendMode;
    private final Builtins builtins;

    DrawState(Builtins builtins) {
        this.builtins = builtins;
        parts = PLAIN.entrySet().stream()
                .map(part -> new Part(
                        builtins.get("draw_get_" + part.getKey()),
                        builtins.get("draw_set_" + part.getKey()),
                        part.getValue()))
                .toList();
        blendFactors = Stream.of("src", "dest", "srcalpha", "destalpha")
                .map(factor -> builtins.get("gpu_get_blendmode_" + factor))
                .toList();
        setBlendFactors = builtins.get("gpu_set_blendmode_ext_sepalpha");
        setBlendMode = builtins.get("gpu_set_blendmode");
    }

    /** Returns what puts it back as it is now. */
    Runnable save() {
        List<GmlValue> values = parts.stream().map(part -> part.get().call()).toList();
        double[] factors = blendFactors.stream().mapToDouble(Builtin::number).toArray();
        Optional<GmlValue> surface = ask("surface_get_target");
        Optional<GmlValue> shader = ask("shader_current");
        return () -> {
            surface.ifPresent(this::returnTo);
            shader.ifPresent(this::useShader);
            for (int i = 0; i < values.size(); i++) {
                parts.get(i).set().call(values.get(i));
            }
            setBlendFactors.number(factors);
        };
    }

    private Optional<GmlValue> ask(String builtin) {
        return builtins.has(builtin) ? Optional.of(builtins.call(builtin)) : Optional.empty();
    }

    /** The runner ends the game if a painter has left a surface as the target. */
    private void returnTo(GmlValue surface) {
        for (int left = DEEPEST_SURFACES;
                left > 0 && !builtins.call("surface_get_target").equals(surface);
                left--) {
            builtins.call("surface_reset_target");
        }
    }

    private void useShader(GmlValue shader) {
        if (builtins.call("shader_current").equals(shader)) {
            return;
        }
        if (shader.asInt() < 0) {
            builtins.call("shader_reset");
        } else {
            builtins.call("shader_set", shader);
        }
    }

    void reset() {
        parts.forEach(part -> part.set().number(part.plain()));
        setBlendMode.number(BLEND_NORMAL);
    }
}
