package dev.hotgraft.overlay.imgui;

import dev.hotgraft.spi.platform.Modules;
import imgui.ImGui;
import imgui.assertion.ImAssertCallback;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Loads imgui-java's native half, and keeps its assertions from ending the game. */
public final class ImGuiLibrary {

    private static final String PATH_PROPERTY = "imgui.library.path";

    private static boolean loaded;
    private static volatile @Nullable String failedAssertion;

    private ImGuiLibrary() {}

    public static synchronized void load(Path folder, Modules modules) {
        if (loaded) {
            return;
        }
        Path library = folder.resolve(System.mapLibraryName("imgui-java64"));
        // A game may have a Dear ImGui of its own.
        modules.loadPrivately(library);
        // First by itself, since a failure in ImGui's class initialiser could never be tried again.
        System.load(library.toString());
        System.setProperty(PATH_PROPERTY, folder.toString());
        try {
            ImGui.setAssertCallback(new ImAssertCallback() {
                @Override
                public void imAssert(String assertion, int line, String file) {
                    failedAssertion = assertion;
                }

                @Override
                public void imAssertCallback(String assertion, int line, String file) {}
            });
        } finally {
            System.clearProperty(PATH_PROPERTY);
        }
        loaded = true;
    }

    static void forgetAssertions() {
        failedAssertion = null;
    }

    /** Throws if an assertion has failed since the last call. */
    static void checkAssertions() {
        if (failedAssertion instanceof String assertion) {
            failedAssertion = null;
            throw new IllegalStateException("Dear ImGui's assertion failed: " + assertion);
        }
    }
}
