package gamemaker.speed;

import dev.hotgraft.api.Mod;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.frame.FrameListener;
import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.Builtins;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Gui;
import dev.hotgraft.api.gamemaker.GuiLayer;
import dev.hotgraft.api.input.Input;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.settings.Help;
import dev.hotgraft.api.settings.Label;
import dev.hotgraft.api.settings.Range;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.api.ui.Panel;
import dev.hotgraft.api.ui.Ui;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** Runs any GameMaker game slower or faster. */
@Mod(name = "Speed Control", version = "1.0.0")
@Component(immediate = true)
public final class SpeedControl implements FrameListener, Panel {
    private static final int GAMESPEED_FPS = 0;
    private static final double SLOWEST = 0.125;
    private static final double FASTEST = 8;

    public record Config(
            @Label("Speed") @Help("1 is the game's own.") @Range(min = SLOWEST, max = FASTEST)
            double factor,

            KeyBinding slower,
            KeyBinding faster) {}

    private final Builtin getSpeed;
    private final Builtin setSpeed;
    private final Setting<Config> config;
    // The game's own speed behind each that was set, since the game may save one and set it again.
    private final Map<Double, Double> ownBehind = new HashMap<>();
    private double own;
    private double applied = Double.NaN;
    private double appliedFactor = 1;

    @Activate
    public SpeedControl(
            @Reference Builtins builtins,
            @Reference Settings settings,
            @Reference Input input,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL) @Nullable GuiLayer gui) {
        getSpeed = builtins.get("game_get_speed");
        setSpeed = builtins.get("game_set_speed");
        Setting<Config> bound =
                settings.bind(new Config(1, KeyBinding.parse("Ctrl+Minus"), KeyBinding.parse("Ctrl+Equals")));
        config = bound;
        input.hotkey(() -> bound.get().slower(), () -> multiply(bound, 0.5));
        input.hotkey(() -> bound.get().faster(), () -> multiply(bound, 2));
        if (gui != null) {
            gui.draw(screen -> show(screen, bound.get().factor()));
        }
    }

    private static void show(Gui screen, double factor) {
        if (factor != 1) {
            screen.text(8, 8, "Speed x" + new GmlValue.Real(Math.round(factor * 100) / 100.0));
        }
    }

    private static void multiply(Setting<Config> config, double by) {
        Config now = config.get();
        config.set(new Config(Math.clamp(now.factor() * by, SLOWEST, FASTEST), now.slower(), now.faster()));
    }

    @Override
    public void onFrame(Frame frame) {
        apply(config.get().factor());
    }

    @Deactivate
    void restore() {
        apply(1);
    }

    private void apply(double factor) {
        double speed = getSpeed.number(GAMESPEED_FPS);
        // A game sets its own speed again, in a new room or from its options.
        if (speed != applied) {
            own = ownBehind.getOrDefault(speed, speed);
            applied = speed;
            appliedFactor = speed / own;
        }
        if (factor != appliedFactor) {
            setSpeed.number(Math.max(1, own * factor), GAMESPEED_FPS);
            applied = getSpeed.number(GAMESPEED_FPS);
            appliedFactor = factor;
            ownBehind.keySet().removeIf(other -> other == own || appliedFactor == 1);
            ownBehind.putIfAbsent(applied, own);
        }
    }

    @Override
    public void draw(Ui ui) {
        ui.text("The game takes %.0f steps a second, and would take %.0f.".formatted(applied, own));
        ui.text("Press " + config.get().slower() + " to halve that, and "
                + config.get().faster() + " to double it.");
    }
}
