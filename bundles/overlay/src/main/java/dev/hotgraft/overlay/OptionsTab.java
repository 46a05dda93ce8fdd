package dev.hotgraft.overlay;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.overlay.Tab;
import java.util.List;
import java.util.Locale;

/** The overlay's own settings, where a player looks for them. */
record OptionsTab(Setting<Options> setting) implements Tab {

    private static final List<String> SIZES = List.of("Small", "Normal", "Large", "Huge");

    @Override
    public String title() {
        return "Options";
    }

    @Override
    public int order() {
        return Integer.MAX_VALUE;
    }

    @Override
    public void draw(Ui ui) {
        Options now = setting.get();
        ui.heading("The overlay");
        KeyBinding key = ui.key("Key that opens it", now.toggleKey());
        ui.text("The game never gets this key, and no mod does.", Tone.MUTED);
        String size = ui.combo(
                "Text size",
                SIZES.stream()
                        .filter(now.textSize().name()::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(),
                SIZES);
        boolean toasts = ui.checkbox("Say when mods load, update or fail", now.toasts());
        Options next = new Options(
                key.key() == Key.NONE ? now.toggleKey() : key,
                Options.TextSize.valueOf(size.toUpperCase(Locale.ROOT)),
                toasts,
                now.firstRunHint());
        if (!next.equals(now)) {
            setting.set(next);
        }
        ui.heading("With a gamepad");
        ui.text(
                "Click both sticks to open or close the overlay. The left stick or the D-pad moves the pointer, A clicks, the right stick scrolls, the shoulder buttons change tabs, and B closes.",
                Tone.MUTED);
    }
}
