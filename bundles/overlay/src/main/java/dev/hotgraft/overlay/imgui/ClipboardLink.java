package dev.hotgraft.overlay.imgui;

import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.platform.Os;
import imgui.ImGui;

/** Carries text between ImGui's clipboard and the system's, around the frame in which a key asks for that. */
final class ClipboardLink {
    // There ImGui's is the system's, so it is written only for characters that ImGui cannot hold.
    private static final boolean SHARED = Os.CURRENT == Os.WINDOWS;

    private boolean copying;

    void beforePaste(InputRouter router) {
        String text = router.clipboard();
        String narrowed = TextFields.narrowed(text);
        if (!SHARED || !narrowed.equals(text)) {
            ImGui.setClipboardText(narrowed);
            copying = SHARED;
        }
    }

    void beforeCopy() {
        if (!SHARED) {
            ImGui.setClipboardText("");
        }
        copying = true;
    }

    void afterFrame(InputRouter router) {
        if (copying && ImGui.getClipboardText() instanceof String copied) {
            String widened = TextFields.widened(copied);
            if (SHARED ? !widened.equals(copied) : !copied.isEmpty()) {
                router.copy(widened);
            }
        }
        copying = false;
    }
}
