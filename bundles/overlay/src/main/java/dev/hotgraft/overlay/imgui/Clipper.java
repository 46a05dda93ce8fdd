package dev.hotgraft.overlay.imgui;

import imgui.ImGuiListClipper;
import imgui.callback.ImListClipperCallback;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** ImGui's list clipper. It calls back from native code, which an exception must not pass through. */
final class Clipper extends ImListClipperCallback {

    private final IntConsumer row;
    private @Nullable Throwable thrown;

    private Clipper(IntConsumer row) {
        this.row = row;
    }

    static void forEach(int count, IntConsumer row) {
        if (count == 0) {
            return;
        }
        Clipper clipper = new Clipper(row);
        ImGuiListClipper.forEach(count, clipper);
        if (clipper.thrown != null) {
            Clipper.<RuntimeException>rethrow(clipper.thrown);
        }
    }

    @SuppressWarnings("unchecked") // a mod in another JVM language may throw anything
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    @Override
    public void accept(int index) {
        try {
            if (thrown == null) {
                row.accept(index);
            }
        } catch (Throwable e) {
            thrown = e;
        }
    }
}
