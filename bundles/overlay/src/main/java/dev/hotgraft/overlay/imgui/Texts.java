package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.ui.Tone;
import imgui.ImFont;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiHoveredFlags;
import imgui.flag.ImGuiStyleVar;

/** Text, and the labels before fields. ImGui's other text functions take a format, so only the unformatted one is used. */
final class Texts {

    private static final float LABEL_WIDTH = 190;
    private static final float FIELD_WIDTH = 300;
    private static final float ROOM_FOR_BUTTON = 84;
    private static final float TOOLTIP_WIDTH = 380;

    private final Labels labels;
    private final Fonts fonts;
    private final Containers containers;
    private final float scale;

    Texts(Labels labels, Fonts fonts, Containers containers, float scale) {
        this.labels = labels;
        this.fonts = fonts;
        this.containers = containers;
        this.scale = scale;
    }

    void text(String text, Tone tone) {
        show(text, fonts.body(), tone, containers.isInRows() ? -1 : 0);
    }

    void heading(String text) {
        if (ImGui.getCursorPosY() > ImGui.getFrameHeight()) {
            ImGui.spacing();
        }
        show(text, fonts.heading(), Tone.NORMAL, 0);
    }

    void code(String text, Tone tone) {
        show(text, fonts.code(), tone, -1);
    }

    /** It wraps at a place in the window: 0 for its edge, and below 0 for nowhere. */
    private void show(String text, ImFont font, Tone tone, float wrapAt) {
        String shown = Labels.shortened(text);
        ImGui.pushStyleColor(ImGuiCol.Text, Theme.of(tone));
        ImGui.pushFont(font);
        ImGui.pushTextWrapPos(wrapAt);
        ImGui.textUnformatted(shown);
        ImGui.popTextWrapPos();
        ImGui.popFont();
        ImGui.popStyleColor();
        labels.note(shown);
    }

    void tooltip(String text) {
        if (!text.isEmpty() && ImGui.isItemHovered(ImGuiHoveredFlags.AllowWhenDisabled) && !ImGui.isAnyItemActive()) {
            ImGui.pushStyleVar(ImGuiStyleVar.Alpha, 1);
            ImGui.beginTooltip();
            show(text, fonts.body(), Tone.NORMAL, TOOLTIP_WIDTH * scale);
            ImGui.endTooltip();
            ImGui.popStyleVar();
        }
    }

    /** Shows a field's label to its left, so that fields line up, and returns the field's width. */
    float beforeField(String label) {
        float room = ImGui.getContentRegionAvailX();
        if (label.isEmpty()) {
            return Math.max(room, 1);
        }
        float start = ImGui.getCursorPosX();
        float labelWidth = Math.min(LABEL_WIDTH * scale, room * 0.35f);
        ImGui.alignTextToFramePadding();
        ImGui.pushTextWrapPos(start + Math.max(labelWidth - ImGui.getStyle().getItemSpacingX(), 1));
        ImGui.textUnformatted(Labels.shortened(label));
        ImGui.popTextWrapPos();
        ImGui.sameLine();
        ImGui.setCursorPosX(start + labelWidth);
        return Math.max(
                Math.min(FIELD_WIDTH * scale, room - labelWidth - ROOM_FOR_BUTTON * scale), Math.max(room * 0.3f, 1));
    }
}
