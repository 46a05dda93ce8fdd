package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.ui.Canvas;
import dev.hotgraft.api.ui.Image;
import imgui.ImDrawList;
import imgui.ImGui;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A {@link Canvas} on a box of one of ImGui's draw lists. */
final class ImCanvas implements Canvas {

    private static final float FURTHEST = 1e6f;
    private static final int SHAPE = 16;
    private static final int MOST_SEGMENTS = 96;
    private static final int MOST_CLIP_DEPTH = 100;

    private final Toolkit kit;
    private final Allowance allowance;
    private @Nullable ImDrawList list;
    private float left;
    private float top;
    private float width;
    private float height;
    private int clipDepth;

    ImCanvas(Toolkit kit, Allowance allowance) {
        this.kit = kit;
        this.allowance = allowance;
    }

    /** Makes room at the cursor, and draws there if any of it is in view. */
    static void inWindow(Toolkit kit, Allowance allowance, float width, float height, Consumer<? super ImCanvas> body) {
        ImCanvas canvas = new ImCanvas(kit, allowance);
        canvas.cover(
                ImGui.getWindowDrawList(), ImGui.getCursorScreenPosX(), ImGui.getCursorScreenPosY(), width, height);
        ImGui.dummy(width, height);
        if (ImGui.isItemVisible()) {
            try {
                canvas.clip(0, 0, width, height, () -> body.accept(canvas));
            } finally {
                canvas.list = null;
            }
        }
    }

    void cover(ImDrawList target, float x, float y, float boxWidth, float boxHeight) {
        list = target;
        left = x;
        top = y;
        width = boxWidth;
        height = boxHeight;
    }

    private ImDrawList spend(int cost) {
        allowance.spend(cost);
        if (list == null) {
            throw new IllegalStateException("A Canvas may be used only during the call that receives it");
        }
        return list;
    }

    private static boolean near(float a, float b, float c, float d) {
        return Math.abs(a) < FURTHEST && Math.abs(b) < FURTHEST && Math.abs(c) < FURTHEST && Math.abs(d) < FURTHEST;
    }

    private static float pen(float thickness) {
        return thickness > 1 ? Math.min(thickness, 1000) : 1;
    }

    private static int segments(float radius) {
        return Math.clamp(Math.round(4 * Math.sqrt(Math.abs(radius))), 8, MOST_SEGMENTS);
    }

    @Override
    public float width() {
        return width;
    }

    @Override
    public float height() {
        return height;
    }

    @Override
    public float scale() {
        return kit.scale;
    }

    @Override
    public void line(float fromX, float fromY, float toX, float toY, float thickness, int colour) {
        ImDrawList target = spend(SHAPE);
        if (near(fromX, fromY, toX, toY)) {
            target.addLine(left + fromX, top + fromY, left + toX, top + toY, Theme.ofArgb(colour), pen(thickness));
        }
    }

    @Override
    public void rectangle(float x, float y, float boxWidth, float boxHeight, float thickness, int colour) {
        ImDrawList target = spend(SHAPE);
        if (near(x, y, boxWidth, boxHeight)) {
            target.addRect(
                    left + x,
                    top + y,
                    left + x + boxWidth,
                    top + y + boxHeight,
                    Theme.ofArgb(colour),
                    0f,
                    0,
                    pen(thickness));
        }
    }

    @Override
    public void fillRectangle(float x, float y, float boxWidth, float boxHeight, int colour) {
        ImDrawList target = spend(SHAPE);
        if (near(x, y, boxWidth, boxHeight)) {
            target.addRectFilled(left + x, top + y, left + x + boxWidth, top + y + boxHeight, Theme.ofArgb(colour));
        }
    }

    @Override
    public void circle(float x, float y, float radius, float thickness, int colour) {
        ImDrawList target = spend(4 * segments(radius));
        if (near(x, y, radius, 0)) {
            target.addCircle(left + x, top + y, radius, Theme.ofArgb(colour), segments(radius), pen(thickness));
        }
    }

    @Override
    public void fillCircle(float x, float y, float radius, int colour) {
        ImDrawList target = spend(2 * segments(radius));
        if (near(x, y, radius, 0)) {
            target.addCircleFilled(left + x, top + y, radius, Theme.ofArgb(colour), segments(radius));
        }
    }

    @Override
    public void text(float x, float y, String text, int colour) {
        String shown = Labels.shortened(text);
        ImDrawList target = spend(SHAPE + 4 * shown.length());
        if (near(x, y, 0, 0)) {
            target.addText(left + x, top + y, Theme.ofArgb(colour), shown);
            if (kit.labels.isListing()) {
                kit.labels.note(shown, left + x, top + y, ImGui.calcTextSizeX(shown), lineHeight());
            }
        }
    }

    @Override
    public float textWidth(String text) {
        spend(1);
        return ImGui.calcTextSizeX(Labels.shortened(text));
    }

    @Override
    public float lineHeight() {
        spend(1);
        return ImGui.getTextLineHeight();
    }

    @Override
    public void image(Image image, float x, float y, float boxWidth, float boxHeight) {
        // Each may be a draw call of its own.
        ImDrawList target = spend(10 * SHAPE);
        if (near(x, y, boxWidth, boxHeight)) {
            target.addImage(kit.mesh.idOf(image), left + x, top + y, left + x + boxWidth, top + y + boxHeight);
        }
    }

    @Override
    public void plot(float x, float y, float boxWidth, float boxHeight, float[] values, float highest, int colour) {
        int points = Plot.pointsFor(values.length, boxWidth);
        ImDrawList target = spend(SHAPE + 4 * points);
        if (points < 2 || !near(x, y, boxWidth, boxHeight)) {
            return;
        }
        int before = -1;
        int level = Plot.levelOf(values, 0, points, highest, boxHeight);
        for (int point = 0; point < points; point++) {
            int after = point + 1 < points ? Plot.levelOf(values, point + 1, points, highest, boxHeight) : -1;
            // The middle of a flat stretch adds only triangles.
            if (level != before || level != after) {
                target.pathLineTo(left + x + boxWidth * point / (points - 1), top + y + boxHeight - level);
            }
            before = level;
            level = after;
        }
        target.pathStroke(Theme.ofArgb(colour), 0, (float) Math.round(1.5f * kit.scale));
    }

    /** A plot that fills the canvas, in the theme's colours. */
    void framedPlot(float[] values) {
        float margin = 6 * kit.scale;
        float highest = 0;
        for (float value : values) {
            highest = Float.isFinite(value) ? Math.max(highest, value) : highest;
        }
        spend(SHAPE).addRectFilled(left, top, left + width, top + height, Theme.WELL, margin);
        // Swapping red and blue is its own inverse.
        plot(margin, margin, width - 2 * margin, height - 2 * margin, values, highest, Theme.ofArgb(Theme.ACCENT));
    }

    @Override
    public void clip(float x, float y, float boxWidth, float boxHeight, Runnable body) {
        ImDrawList target = spend(10 * SHAPE);
        if (clipDepth == MOST_CLIP_DEPTH) {
            throw new IllegalStateException("Clips are nested more than " + MOST_CLIP_DEPTH + " deep");
        }
        if (near(x, y, boxWidth, boxHeight)) {
            target.pushClipRect(left + x, top + y, left + x + boxWidth, top + y + boxHeight, true);
            clipDepth++;
            try {
                body.run();
            } finally {
                clipDepth--;
                target.popClipRect();
            }
        }
    }
}
