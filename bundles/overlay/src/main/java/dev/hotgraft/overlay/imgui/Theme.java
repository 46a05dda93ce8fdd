package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.ui.Tone;
import imgui.ImGui;
import imgui.ImGuiStyle;
import imgui.flag.ImGuiCol;

/** The overlay's colours and spacing. Colours here are in ImGui's order, with red in the lowest byte. */
final class Theme {

    static final int WINDOW = ofArgb(0xfa14181f);
    static final int WELL = ofArgb(0xff0e1116);
    static final int FIELD = ofArgb(0xff232a35);
    static final int RAISED = ofArgb(0xff2d3644);
    static final int HOVERED = ofArgb(0xff3b4759);
    static final int LINE = ofArgb(0xff2c3542);
    static final int TEXT = ofArgb(0xffe7ebf0);
    static final int MUTED = ofArgb(0xff97a3b4);
    static final int FILLED = ofArgb(0xff256b4f);
    static final int SHEEN = ofArgb(0x14ffffff);
    static final int ACCENT = ofArgb(0xff56d397);

    private static final int SELECTED = ofArgb(0xff1f4a3b);
    private static final int GRAB = ofArgb(0xff2f8f66);
    private static final int WARNING = ofArgb(0xfff0bd5a);
    private static final int BAD = ofArgb(0xffff8079);

    private Theme() {}

    static int ofArgb(int argb) {
        return Integer.rotateRight(Integer.reverseBytes(argb), Byte.SIZE);
    }

    static int of(Tone tone) {
        return switch (tone) {
            case NORMAL -> TEXT;
            case MUTED -> MUTED;
            case GOOD -> ACCENT;
            case WARNING -> WARNING;
            case BAD -> BAD;
        };
    }

    static int faded(int colour, float opacity) {
        return (colour & 0xffffff) | (Math.round((colour >>> 24) * opacity) << 24);
    }

    static void apply(float scale) {
        ImGuiStyle style = ImGui.getStyle();
        style.setWindowPadding(16, 12);
        style.setFramePadding(10, 5);
        style.setItemSpacing(10, 7);
        style.setItemInnerSpacing(8, 4);
        style.setCellPadding(8, 3);
        style.setIndentSpacing(37);
        style.setScrollbarSize(12);
        style.setGrabMinSize(14);
        style.setWindowRounding(10);
        style.setChildRounding(6);
        style.setFrameRounding(5);
        style.setPopupRounding(6);
        style.setGrabRounding(4);
        style.setDisabledAlpha(0.45f);
        style.scaleAllSizes(scale);
        style.setMouseCursorScale(Math.max(1, Math.round(scale)));
        paint(style, TEXT, ImGuiCol.Text);
        paint(style, MUTED, ImGuiCol.TextDisabled);
        paint(style, WINDOW, ImGuiCol.WindowBg);
        paint(style, 0, ImGuiCol.ChildBg, ImGuiCol.ScrollbarBg, ImGuiCol.TableRowBg, ImGuiCol.NavHighlight);
        paint(style, FIELD, ImGuiCol.FrameBg, ImGuiCol.PopupBg, ImGuiCol.TableHeaderBg);
        paint(
                style,
                RAISED,
                ImGuiCol.FrameBgHovered,
                ImGuiCol.FrameBgActive,
                ImGuiCol.Button,
                ImGuiCol.HeaderHovered,
                ImGuiCol.ResizeGrip);
        paint(style, HOVERED, ImGuiCol.ButtonHovered, ImGuiCol.ScrollbarGrab, ImGuiCol.Border);
        paint(style, LINE, ImGuiCol.Separator, ImGuiCol.TableBorderLight, ImGuiCol.TableBorderStrong);
        paint(style, SELECTED, ImGuiCol.Header, ImGuiCol.HeaderActive, ImGuiCol.ButtonActive);
        paint(style, GRAB, ImGuiCol.ScrollbarGrabHovered, ImGuiCol.ScrollbarGrabActive, ImGuiCol.TextSelectedBg);
        paint(
                style,
                GRAB,
                ImGuiCol.ResizeGripHovered,
                ImGuiCol.ResizeGripActive,
                ImGuiCol.SeparatorHovered,
                ImGuiCol.SeparatorActive);
        paint(style, ACCENT, ImGuiCol.CheckMark);
        paint(style, ofArgb(0x08ffffff), ImGuiCol.TableRowBgAlt);
    }

    private static void paint(ImGuiStyle style, int colour, int... parts) {
        for (int part : parts) {
            style.setColor(part, colour);
        }
    }
}
