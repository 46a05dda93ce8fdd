package dev.hotgraft.overlay.imgui;

import imgui.ImGui;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each widget an identity, keeps text from being read as ImGui's markup, and lists what is on show. */
final class Labels {

    // One call's vertices must fit 16-bit indices.
    private static final int LONGEST_TEXT = 10_000;

    private final Map<Integer, Integer> uses = new HashMap<>();
    private final List<Widget> listed = new ArrayList<>();
    private boolean listing;

    void beginFrame(boolean list) {
        uses.clear();
        listed.clear();
        listing = list;
    }

    static String shortened(String text) {
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "…";
    }

    /** One line, with an ellipsis where it is cut to the width. */
    static String fitted(String text, float width) {
        String whole = shortened(text).replace('\n', ' ');
        String shown = whole;
        for (int kept = whole.length(); kept > 0 && ImGui.calcTextSizeX(shown) > width; ) {
            kept = Math.clamp((long) (kept * width / ImGui.calcTextSizeX(shown)), 0, kept - 1);
            shown = whole.substring(0, kept) + "…";
        }
        return shown;
    }

    /** ImGui hides all from "##" on, so a space of no width goes between the two. */
    static String plain(String text) {
        return shortened(text).replace("#", "#\u200b");
    }

    /** The text as a widget's label, with no part in its identity. */
    static String label(String text) {
        return plain(text) + "###";
    }

    /**
     * Enters the scope of a widget, and returns its identity. Digits do not count, so that a label can show a number
     * that changes. Those that are then alike are told apart by their order.
     */
    int push(String label) {
        int hash = 0;
        for (int i = 0; i < Math.min(label.length(), LONGEST_TEXT); i++) {
            char letter = label.charAt(i);
            hash = letter >= '0' && letter <= '9' ? hash : hash * 31 + letter;
        }
        return pushUnique(hash);
    }

    int pushUnique(int hash) {
        int earlier = uses.merge(ImGui.getID(hash), 1, Integer::sum);
        ImGui.pushID(((long) earlier << Integer.SIZE) | Integer.toUnsignedLong(hash));
        return ImGui.getID(0);
    }

    /** Lists the item that was drawn last. */
    void note(String text) {
        if (listing && ImGui.isItemVisible()) {
            note(
                    text,
                    ImGui.getItemRectMinX(),
                    ImGui.getItemRectMinY(),
                    ImGui.getItemRectSizeX(),
                    ImGui.getItemRectSizeY());
        }
    }

    void note(String text, float x, float y, float width, float height) {
        if (listing) {
            listed.add(new Widget(text, (int) x, (int) y, (int) width, (int) height));
        }
    }

    boolean isListing() {
        return listing;
    }

    List<Widget> listed() {
        return listed;
    }
}
