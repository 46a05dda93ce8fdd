package hud.frametime;

import dev.hotgraft.api.Mod;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.frame.FrameListener;
import dev.hotgraft.api.input.Input;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.settings.Help;
import dev.hotgraft.api.settings.Label;
import dev.hotgraft.api.settings.Range;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.api.ui.Canvas;
import dev.hotgraft.api.ui.Hud;
import dev.hotgraft.api.ui.Panel;
import dev.hotgraft.api.ui.Ui;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Shows the frame rate, and a graph of how long each frame took. */
@Mod(name = "Frame Time", version = "1.0.0")
@Component(immediate = true)
public final class FrameTime implements FrameListener, Hud, Panel {

    private static final int FRAMES = 200;
    private static final float WIDTH = 200;
    private static final float GRAPH_HEIGHT = 40;
    private static final float PADDING = 10;
    private static final double SECONDS_BETWEEN_READINGS = 0.5;

    /** Where the HUD is. */
    public enum Corner {
        TOP_LEFT,
        TOP_RIGHT,
        BOTTOM_LEFT,
        BOTTOM_RIGHT
    }

    public record Config(
            @Label("Show the HUD") boolean shown,
            @Label("Key that shows or hides it") KeyBinding key,
            Corner corner,

            @Label("Top of the graph")
            @Help("In milliseconds. A frame takes 16.7 at 60 a second.")
            @Range(min = 1, max = 200)
            int topMillis) {}

    private final Setting<Config> config;
    private final float[] millis = new float[FRAMES];
    private double seconds;
    private int frames;
    private double slowest;
    private String rate = "";
    private String average = "";
    private String worst = "";

    @Activate
    public FrameTime(@Reference Settings settings, @Reference Input input) {
        Setting<Config> bound = settings.bind(new Config(true, KeyBinding.parse("Ctrl+F12"), Corner.TOP_LEFT, 50));
        config = bound;
        input.hotkey(() -> bound.get().key(), () -> {
            Config now = bound.get();
            bound.set(new Config(!now.shown(), now.key(), now.corner(), now.topMillis()));
        });
    }

    @Override
    public void onFrame(Frame frame) {
        System.arraycopy(millis, 1, millis, 0, FRAMES - 1);
        millis[FRAMES - 1] = (float) (frame.deltaSeconds() * 1000);
        seconds += frame.deltaSeconds();
        slowest = Math.max(slowest, frame.deltaSeconds());
        frames++;
        // Numbers that change in every frame cannot be read.
        if (seconds >= SECONDS_BETWEEN_READINGS) {
            rate = "%.0f FPS".formatted(frames / seconds);
            average = "%.1f ms".formatted(seconds * 1000 / frames);
            worst = "%.1f ms".formatted(slowest * 1000);
            seconds = 0;
            slowest = 0;
            frames = 0;
        }
    }

    @Override
    public void draw(Canvas screen) {
        Config now = config.get();
        if (!now.shown()) {
            return;
        }
        float padding = PADDING * screen.scale();
        float line = screen.lineHeight();
        float width = WIDTH * screen.scale();
        float graph = GRAPH_HEIGHT * screen.scale();
        float height = 2 * line + graph + 2.5f * padding;
        float x = now.corner() == Corner.TOP_LEFT || now.corner() == Corner.BOTTOM_LEFT
                ? padding
                : screen.width() - width - padding;
        float y = now.corner() == Corner.TOP_LEFT || now.corner() == Corner.TOP_RIGHT
                ? padding
                : screen.height() - height - padding;
        float right = x + width - padding;

        screen.fillRectangle(x, y, width, height, 0xc014181f);
        screen.text(x + padding, y + padding, rate, 0xff56d397);
        screen.text(right - screen.textWidth(average), y + padding, average, 0xffe7ebf0);
        screen.text(x + padding, y + padding + line, "Slowest", 0xff97a3b4);
        screen.text(right - screen.textWidth(worst), y + padding + line, worst, 0xff97a3b4);
        screen.plot(
                x + padding,
                y + height - padding - graph,
                width - 2 * padding,
                graph,
                millis,
                now.topMillis(),
                0xff56d397);
    }

    @Override
    public void draw(Ui ui) {
        ui.plot("The last " + FRAMES + " frames: " + rate + ", " + average + " each", millis, 140);
        ui.text("Press " + config.get().key() + " to show or hide the HUD.");
    }
}
