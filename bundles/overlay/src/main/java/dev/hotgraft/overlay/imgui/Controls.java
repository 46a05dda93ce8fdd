package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.ui.Tone;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiKey;
import imgui.flag.ImGuiSliderFlags;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The widgets that are clicked or dragged. */
final class Controls {

    private static final int NOBODY = 0;
    private static final float TAB_PADDING = 12;
    private static final int[] SLIDER_PARTS = {
        ImGuiCol.FrameBg,
        ImGuiCol.FrameBgHovered,
        ImGuiCol.FrameBgActive,
        ImGuiCol.SliderGrab,
        ImGuiCol.SliderGrabActive
    };

    private final Labels labels;
    private final Texts texts;
    private final Containers containers;
    private final Feed feed;
    private final float scale;
    private int awaitingKey = NOBODY;
    private boolean keyWidgetDrawn;

    Controls(Labels labels, Texts texts, Containers containers, Feed feed, float scale) {
        this.labels = labels;
        this.texts = texts;
        this.containers = containers;
        this.feed = feed;
        this.scale = scale;
    }

    void beginFrame(boolean closing) {
        if (closing || !keyWidgetDrawn) {
            awaitingKey = NOBODY;
        }
        keyWidgetDrawn = false;
    }

    boolean isAwaitingKey() {
        return awaitingKey != NOBODY;
    }

    private <T> T finish(String label, T result) {
        ImGui.popID();
        labels.note(label);
        return result;
    }

    boolean button(String label) {
        labels.push(label);
        return finish(label, ImGui.button(Labels.label(label)));
    }

    boolean checkbox(String label, boolean value) {
        labels.push(label);
        return finish(label, value ^ ImGui.checkbox(Labels.label(label), value));
    }

    /** Draws a bar that fills, in place of ImGui's handle, which would hide the number. */
    private void beginSlider(String label, double part) {
        float width = texts.beforeField(label);
        float x = ImGui.getCursorScreenPosX();
        float y = ImGui.getCursorScreenPosY();
        float bottom = y + ImGui.getFrameHeight();
        float rounding = ImGui.getStyle().getFrameRounding();
        ImDrawList list = ImGui.getWindowDrawList();
        list.addRectFilled(x, y, x + width, bottom, ImGui.getColorU32i(Theme.FIELD), rounding);
        if (part > 0) {
            list.addRectFilled(
                    x, y, x + width * (float) Math.min(part, 1), bottom, ImGui.getColorU32i(Theme.FILLED), rounding);
        }
        for (int colour : SLIDER_PARTS) {
            ImGui.pushStyleColor(
                    colour, colour == ImGuiCol.FrameBgHovered || colour == ImGuiCol.FrameBgActive ? Theme.SHEEN : 0);
        }
        ImGui.setNextItemWidth(width);
        labels.push(label);
    }

    int slider(String label, int value, int min, int max) {
        long[] held = {value};
        beginSlider(label, ((double) value - min) / ((double) max - min));
        ImGui.sliderScalar("###", held, min, max, "%lld", ImGuiSliderFlags.AlwaysClamp);
        ImGui.popStyleColor(SLIDER_PARTS.length);
        return finish(label, held[0] == value ? value : Math.clamp(held[0], min, max));
    }

    double slider(String label, double value, double min, double max) {
        double[] held = {Double.isFinite(value) ? value : min};
        int decimals = Math.clamp(2 - (long) Math.floor(Math.log10(Math.max(max - min, Double.MIN_NORMAL))), 1, 9);
        beginSlider(label, (held[0] - min) / (max - min));
        boolean changed =
                ImGui.sliderScalar("###", held, min, max, "%." + decimals + "f", ImGuiSliderFlags.AlwaysClamp);
        ImGui.popStyleColor(SLIDER_PARTS.length);
        return finish(label, changed && !Double.isNaN(held[0]) ? Math.clamp(held[0], min, max) : value);
    }

    <T> T combo(String label, T value, List<T> options) {
        String preview = Labels.plain(Objects.toString(value, ""));
        List<T> chosen = new ArrayList<>(1);
        ImGui.setNextItemWidth(texts.beforeField(label));
        labels.push(label);
        try {
            if (ImGui.beginCombo("###", preview)) {
                try {
                    if (ImGui.isKeyPressed(ImGuiKey.Escape)) {
                        ImGui.closeCurrentPopup();
                    }
                    containers.rows(options.size(), row -> {
                        T option = options.get(row);
                        if (selectable(String.valueOf(option), Objects.equals(option, value), "", Tone.MUTED)) {
                            chosen.add(option);
                        }
                    });
                } finally {
                    ImGui.endCombo();
                }
            }
        } finally {
            ImGui.popID();
        }
        labels.note(label.isEmpty() ? preview : label);
        return chosen.isEmpty() ? value : chosen.getFirst();
    }

    KeyBinding key(String label, KeyBinding value) {
        String shown = value.toString();
        float width = texts.beforeField(label);
        int id = labels.push(label);
        boolean awaiting = id == awaitingKey;
        KeyBinding pressed = awaiting ? feed.capturedKey() : null;
        if (ImGui.button(Labels.label(awaiting ? "Press a key, or Escape" : shown), width, 0)) {
            awaitingKey = awaiting ? NOBODY : id;
        } else if (awaiting && (pressed != null || (ImGui.isMouseClicked(0) && !ImGui.isItemHovered()))) {
            awaitingKey = NOBODY;
        }
        keyWidgetDrawn |= id == awaitingKey;
        if (pressed == null || pressed.key() == Key.ESCAPE) {
            return finish(label, value);
        }
        return finish(label, pressed.key() == Key.BACKSPACE ? KeyBinding.of(Key.NONE) : pressed);
    }

    boolean selectable(String label, boolean selected, String note, Tone tone) {
        labels.push(label);
        if (containers.isInTable() && note.isEmpty()) {
            return finish(label, ImGui.selectable(Labels.label(label), selected));
        }
        float x = ImGui.getCursorScreenPosX();
        float y = ImGui.getCursorScreenPosY();
        float right = x + ImGui.getContentRegionAvailX();
        float height = ImGui.getTextLineHeight() + Math.round(4 * scale);
        boolean clicked = ImGui.selectable("###", selected, 0, 0, height);
        if (ImGui.isItemVisible()) {
            ImDrawList list = ImGui.getWindowDrawList();
            float noteLeft = right - ImGui.calcTextSizeX(Labels.shortened(note));
            float top = y + Math.round(2 * scale);
            list.addText(noteLeft, top, ImGui.getColorU32i(Theme.of(tone)), Labels.shortened(note));
            list.addText(x, top, ImGui.getColorU32i(Theme.TEXT), Labels.fitted(label, noteLeft - x - 8 * scale));
        }
        return finish(label, clicked);
    }

    /** Draws the tabs from the cursor on, over as many lines as they need, and returns the selected one. */
    String tabs(String selected, List<String> titles, float spareWidth) {
        String current = titles.contains(selected) ? selected : titles.getFirst();
        String next = current;
        float right = ImGui.getCursorScreenPosX() + ImGui.getContentRegionAvailX() - spareWidth;
        float height = ImGui.getFrameHeight() + Math.round(4 * scale);
        ImDrawList list = ImGui.getWindowDrawList();
        for (int i = 0; i < titles.size(); i++) {
            String title = Labels.shortened(titles.get(i));
            float width = ImGui.calcTextSizeX(title) + 2 * TAB_PADDING * scale;
            if (i > 0 && ImGui.getItemRectMaxX() + width <= right) {
                ImGui.sameLine(0, 0);
            }
            float x = ImGui.getCursorScreenPosX();
            float y = ImGui.getCursorScreenPosY();
            labels.push(title);
            next = finish(title, ImGui.invisibleButton("tab", width, height)) ? titles.get(i) : next;
            boolean isCurrent = titles.get(i).equals(current);
            int colour = isCurrent || ImGui.isItemHovered() ? Theme.TEXT : Theme.MUTED;
            list.addText(
                    x + TAB_PADDING * scale,
                    y + ImGui.getStyle().getFramePaddingY(),
                    ImGui.getColorU32i(colour),
                    title);
            if (isCurrent) {
                list.addRectFilled(x, y + height - Math.round(2 * scale), x + width, y + height, Theme.ACCENT);
            }
        }
        float bottom = ImGui.getItemRectMaxY();
        list.addRectFilled(ImGui.getCursorScreenPosX(), bottom, right + spareWidth, bottom + 1, Theme.LINE);
        ImGui.spacing();
        return next;
    }
}
