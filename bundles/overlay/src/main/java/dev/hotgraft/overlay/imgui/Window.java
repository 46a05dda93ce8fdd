package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.spi.render.Renderer;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiWindowFlags;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The overlay's one window: its place, its heading and its close button. */
final class Window {

    private static final float WIDTH = 848;
    private static final float HEIGHT = 600;
    private static final float MARGIN = 16;
    private static final float SMALLEST = 220;
    private static final float NARROWEST_WITH_NAME = 620;
    private static final float EDGE_GRIP = 5;
    private static final int FLAGS = ImGuiWindowFlags.NoTitleBar
            | ImGuiWindowFlags.NoCollapse
            | ImGuiWindowFlags.NoScrollbar
            | ImGuiWindowFlags.NoScrollWithMouse;

    private final Toolkit kit;
    private final String name;
    private Renderer.@Nullable Size placedFor;

    Window(Toolkit kit) {
        this.kit = kit;
        // A place in pixels is right only for the scale at which it was chosen.
        this.name = "Hotgraft " + kit.scale;
    }

    /** Returns whether the player has closed it. */
    boolean draw(Renderer.Size screen, WindowContent content, KeyBinding toggleKey, boolean open) {
        place(screen);
        ImGui.begin(name, FLAGS);
        try {
            keepOn(screen);
            boolean closed = drawHeading(content, toggleKey);
            CheckedUi.with(kit, content::draw);
            return closed || kit.feed.takeCloseRequest();
        } finally {
            ImGui.end();
            if (!open) {
                ImGui.setWindowFocus(null);
            }
        }
    }

    private void place(Renderer.Size screen) {
        float scale = kit.scale;
        int when = placedFor == null || placedFor.equals(screen) ? ImGuiCond.FirstUseEver : ImGuiCond.Always;
        float margin = screen.width() < NARROWEST_WITH_NAME * scale ? 0 : MARGIN * scale;
        float width = Math.min(WIDTH * scale, screen.width() - 2 * margin);
        float height = Math.max(1, Math.min(HEIGHT * scale, screen.height() - 2 * margin));
        placedFor = screen;
        ImGui.setNextWindowSize(width, height, when);
        ImGui.setNextWindowPos((screen.width() - width) / 2, (screen.height() - height) / 2, when);
        ImGui.setNextWindowSizeConstraints(
                Math.min(SMALLEST * scale, width), Math.min(SMALLEST * scale, height), screen.width(), screen.height());
    }

    private void keepOn(Renderer.Size screen) {
        float width = ImGui.getWindowWidth();
        float height = ImGui.getWindowHeight();
        float x = Math.max(0, Math.min(ImGui.getWindowPosX(), screen.width() - width));
        float y = Math.max(0, Math.min(ImGui.getWindowPosY(), screen.height() - height));
        if (!ImGui.isAnyMouseDown() && (x != ImGui.getWindowPosX() || y != ImGui.getWindowPosY())) {
            ImGui.setWindowPos(x, y);
        }
        kit.feed.windowIsAt(x - EDGE_GRIP, y - EDGE_GRIP, x + width + EDGE_GRIP, y + height + EDGE_GRIP);
    }

    private boolean drawHeading(WindowContent content, KeyBinding toggleKey) {
        float left = ImGui.getCursorPosX();
        float top = ImGui.getCursorPosY();
        float side = ImGui.getFrameHeight();
        boolean roomy = ImGui.getWindowWidth() >= NARROWEST_WITH_NAME * kit.scale;
        ImGui.setCursorPos(left + ImGui.getContentRegionAvailX() - side, top);
        boolean closed = closeButton(side);
        kit.texts.tooltip("Close (" + toggleKey + ")");
        ImGui.setCursorPos(left, top);
        if (roomy) {
            ImGui.setCursorPosY(top + Math.round(2 * kit.scale));
            ImGui.pushFont(kit.fonts.heading());
            ImGui.pushStyleColor(ImGuiCol.Text, Theme.ACCENT);
            ImGui.textUnformatted("Hotgraft");
            ImGui.popStyleColor();
            ImGui.popFont();
            ImGui.setCursorPos(left + ImGui.getItemRectSizeX() + MARGIN * kit.scale, top);
        }
        List<String> titles = content.titles();
        String clicked = kit.controls.tabs(content.selected(), titles, side);
        content.select(titles.get(Math.floorMod(titles.indexOf(clicked) + kit.feed.takeTabSteps(), titles.size())));
        return closed;
    }

    private boolean closeButton(float side) {
        float x = ImGui.getCursorScreenPosX();
        float y = ImGui.getCursorScreenPosY();
        boolean clicked = ImGui.invisibleButton("close", side, side);
        kit.labels.note("Close");
        ImDrawList list = ImGui.getWindowDrawList();
        if (ImGui.isItemHovered()) {
            list.addRectFilled(
                    x, y, x + side, y + side, Theme.HOVERED, ImGui.getStyle().getFrameRounding());
        }
        float near = side * 0.3f;
        float far = side - near - 1;
        list.addLine(x + near, y + near, x + far, y + far, Theme.TEXT, 1.6f * kit.scale);
        list.addLine(x + far, y + near, x + near, y + far, Theme.TEXT, 1.6f * kit.scale);
        return clicked;
    }
}
