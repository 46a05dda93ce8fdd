package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.spi.render.Renderer;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.ImVec2;
import imgui.flag.ImDrawFlags;
import java.util.List;

/** Draws toasts in the bottom right corner, the newest lowest. They take no input. */
final class ToastStack {

    private static final float WIDEST = 400;
    private static final float MARGIN = 14;
    private static final float PADDING = 11;
    private static final float BAR = 4;
    private static final float FADE_SECONDS = 0.3f;
    private static final int LONGEST_MESSAGE = 320;
    // So much of the picture's top stays clear, in a small window too.
    private static final float FREE_PART = 0.35f;

    private ToastStack() {}

    static void draw(Toolkit kit, Renderer.Size screen, List<Toast> toasts) {
        ImDrawList list = ImGui.getForegroundDrawList();
        float padding = Math.round(PADDING * kit.scale);
        float margin = Math.round(MARGIN * kit.scale);
        float bar = Math.round(BAR * kit.scale);
        float wrap = Math.max(1, Math.min(WIDEST * kit.scale, screen.width() - 2 * margin) - 2 * padding - bar);
        float right = screen.width() - margin;
        float bottom = screen.height() - margin;
        for (Toast toast : toasts.reversed()) {
            String message = toast.message().length() > LONGEST_MESSAGE
                    ? toast.message().substring(0, LONGEST_MESSAGE) + "…"
                    : toast.message();
            float opacity = (float) Math.min(1, toast.secondsLeft() / FADE_SECONDS);
            ImVec2 text = ImGui.calcTextSize(message, false, wrap);
            float left = right - text.x - 2 * padding - bar;
            float top = bottom - text.y - 2 * padding;
            if (top < screen.height() * FREE_PART && !toast.equals(toasts.getLast())) {
                return;
            }
            int tone = toast.tone() == Tone.NORMAL ? Theme.ACCENT : Theme.of(toast.tone());
            list.addRectFilled(left, top, right, bottom, Theme.faded(Theme.FIELD, opacity), bar);
            list.addRectFilled(
                    left, top, left + bar, bottom, Theme.faded(tone, opacity), bar, ImDrawFlags.RoundCornersLeft);
            list.addText(
                    kit.fonts.body(),
                    ImGui.getFontSize(),
                    left + bar + padding,
                    top + padding,
                    Theme.faded(Theme.TEXT, opacity),
                    message,
                    (String) null,
                    wrap);
            kit.labels.note(message, left, top, right - left, bottom - top);
            bottom = top - margin / 2;
        }
    }
}
