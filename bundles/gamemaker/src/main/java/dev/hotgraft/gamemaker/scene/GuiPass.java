package dev.hotgraft.gamemaker.scene;

import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.Builtins;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Gui;

/** One painter's {@link Gui} in one frame. */
final class GuiPass implements Gui {
    private final Builtins builtins;
    private boolean over;

    GuiPass(Builtins builtins) {
        this.builtins = builtins;
    }

    void end() {
        over = true;
    }

    private Builtin builtin(String name) {
        if (over) {
            throw new IllegalStateException("A Gui may be used only in the painter that receives it");
        }
        return builtins.get(name);
    }

    @Override
    public double width() {
        return builtin("display_get_gui_width").number();
    }

    @Override
    public double height() {
        return builtin("display_get_gui_height").number();
    }

    /** GameMaker has red in the lowest byte. */
    @Override
    public void color(int argb) {
        builtin("draw_set_color").number(Integer.reverseBytes(argb) >>> Byte.SIZE);
        builtin("draw_set_alpha").number((argb >>> 24) / 255.0);
    }

    @Override
    public void text(double x, double y, String text) {
        builtin("draw_text").call(x, y, text);
    }

    /** GameMaker's rectangle includes its last pixel. */
    @Override
    public void fillRectangle(double x, double y, double width, double height) {
        builtin("draw_rectangle").number(x, y, x + width - 1, y + height - 1, 0);
    }

    @Override
    public void sprite(GmlValue sprite, int frame, double x, double y) {
        builtin("draw_sprite").call(sprite, frame, x, y);
    }
}
