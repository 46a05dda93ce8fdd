package dev.hotgraft.overlay;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.settings.Help;
import dev.hotgraft.api.settings.Label;
import dev.hotgraft.spi.render.Renderer;

/** The overlay's own settings. */
public record Options(
        @Label("Key that opens it") KeyBinding toggleKey,

        @Help("Text follows the size of the game's picture. This makes it smaller or larger than that.")
        TextSize textSize,

        @Label("Say when mods load, update or fail") boolean toasts,
        @Label("Name the key when the game next starts") boolean firstRunHint) {

    static final Options DEFAULTS = new Options(KeyBinding.of(Key.INSERT), TextSize.NORMAL, true, true);

    private static final float LEAST_HEIGHT = 480;
    private static final float HEIGHT_AT_SCALE_ONE = 800;
    private static final float STEPS = 8;

    /** A factor on the scale. */
    public enum TextSize {
        SMALL(0.85f),
        NORMAL(1),
        LARGE(1.2f),
        HUGE(1.5f);

        private final float factor;

        TextSize(float factor) {
            this.factor = factor;
        }
    }

    /** Keeps the player from being locked out. */
    public Options {
        if (toggleKey.key() == Key.NONE) {
            throw new IllegalArgumentException("the overlay needs a key that opens it");
        }
    }

    /** It goes in steps, since each new scale needs new fonts. */
    float scaleFor(Renderer.Size size, float displayScale) {
        int height = Math.min(size.height(), size.width());
        float bySize = height < 600 ? 0.875f : Math.clamp(Math.round(height / HEIGHT_AT_SCALE_ONE * 4) / 4f, 1, 4);
        // The window must still fit the picture.
        float byDisplay = displayScale > 1 ? Math.min(displayScale, height / LEAST_HEIGHT) : 0;
        return Math.round(Math.max(bySize, byDisplay) * textSize.factor * STEPS) / STEPS;
    }

    Options withoutHint() {
        return new Options(toggleKey, textSize, toasts, false);
    }
}
