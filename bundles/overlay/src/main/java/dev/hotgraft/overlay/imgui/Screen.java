package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.ui.Hud;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.owner.ModServices;
import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.Renderer;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiBackendFlags;
import java.util.List;
import java.util.function.Consumer;

/** An ImGui context at one scale, and the steps of its frame. */
public final class Screen {

    private static final float SHORTEST_STEP_SECONDS = 1e-6f;
    // After a long frame, ImGui would take a tapped key for a held one.
    private static final float LONGEST_STEP_SECONDS = 0.1f;
    private static final int MOST_CONTAINERS = 5000;

    private final Feed feed;
    private final Toolkit toolkit;
    private final Window window;
    private final Allowance hudAllowance = new Allowance();
    private final ImCanvas hudCanvas;
    private final Consumer<Hud> drawHud;
    private Renderer.Size size = new Renderer.Size(0, 0);
    private boolean open;

    /** There must be no other until it is destroyed. */
    public static Screen create(float scale, String layout, Feed feed, InputRouter router) {
        ImGuiLibrary.forgetAssertions();
        ImGui.createContext();
        try {
            return new Screen(scale, layout, feed, router);
        } catch (RuntimeException | Error e) {
            ImGui.destroyContext();
            throw e;
        }
    }

    private Screen(float scale, String layout, Feed feed, InputRouter router) {
        ImGuiIO io = ImGui.getIO();
        io.setIniFilename(null);
        io.setIniSavingRate(1);
        io.addBackendFlags(ImGuiBackendFlags.RendererHasVtxOffset | ImGuiBackendFlags.HasMouseCursors);
        io.setConfigInputTrickleEventQueue(false);
        Theme.apply(scale);
        ImGui.loadIniSettingsFromMemory(layout);
        this.feed = feed;
        this.toolkit = new Toolkit(scale, feed, router);
        this.window = new Window(toolkit);
        ImCanvas canvas = new ImCanvas(toolkit, hudAllowance);
        this.hudCanvas = canvas;
        this.drawHud = hud -> hud.draw(canvas);
        ImGuiLibrary.checkAssertions();
    }

    /** With {@code listing}, this frame's {@link #widgets} are collected. */
    public void begin(Renderer.Size frameSize, double deltaSeconds, boolean isOpen, boolean listing) {
        float step = (float) Math.clamp(deltaSeconds, SHORTEST_STEP_SECONDS, LONGEST_STEP_SECONDS);
        ImGuiIO io = ImGui.getIO();
        if (isOpen != open) {
            Feed.releaseAll();
            io.setMouseDrawCursor(isOpen);
        }
        size = frameSize;
        open = isOpen;
        io.setDisplaySize(size.width(), size.height());
        io.setDeltaTime(step);
        if (open) {
            feed.deliver(size, step, toolkit);
        }
        toolkit.beginFrame(listing, !open);
        ImGui.newFrame();
    }

    public void drawHuds(List<ModServices.Entry<Hud>> huds) {
        if (!huds.isEmpty()) {
            hudCanvas.cover(ImGui.getBackgroundDrawList(), 0, 0, size.width(), size.height());
        }
        for (int i = 0; i < huds.size(); i++) {
            if (huds.get(i).service() instanceof Hud hud) {
                hudAllowance.begin();
                huds.get(i).owner().call("in its HUD", drawHud, hud);
                hudAllowance.end();
            }
        }
    }

    /** Returns whether the player has closed it. */
    public boolean drawWindow(WindowContent content, KeyBinding toggleKey) {
        return window.draw(size, content, toggleKey, open);
    }

    public void drawToasts(List<Toast> toasts) {
        if (!toasts.isEmpty()) {
            ToastStack.draw(toolkit, size, toasts);
        }
    }

    public void end(DrawList list) {
        ImGui.render();
        ImGuiLibrary.checkAssertions();
        synchronized (list) {
            toolkit.mesh.copyTo(list, size);
        }
        if (open) {
            feed.afterFrame(toolkit);
        }
    }

    /** ImGui never frees a region or a table, so a context that has seen very many is best replaced. */
    public boolean isWornOut() {
        return toolkit.containers.distinctCount() > MOST_CONTAINERS;
    }

    public List<Widget> widgets() {
        return toolkit.labels.listed();
    }

    public boolean layoutHasChanged() {
        return open && ImGui.getIO().getWantSaveIniSettings();
    }

    public String takeLayout() {
        ImGui.getIO().setWantSaveIniSettings(false);
        return ImGui.saveIniSettingsToMemory();
    }

    public void destroy() {
        ImGui.destroyContext();
    }
}
