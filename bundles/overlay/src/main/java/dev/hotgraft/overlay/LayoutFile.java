package dev.hotgraft.overlay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.Log;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.lib.files.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** {@code imgui.ini}: where the window is, and how large. */
final class LayoutFile {

    // ImGui trusts its file, and a wrong count in a section of another kind would crash it.
    private static final Pattern WINDOW_LINE =
            Pattern.compile("\\[Window]\\[Hotgraft[ .\\d]*]|(Pos|Size)=-?\\d{1,4},-?\\d{1,4}");

    private final Path file;
    private final Log log;
    private String saved = "";

    LayoutFile(Path file, Log log) {
        this.file = file;
        this.log = log;
    }

    /** Only the sections of Hotgraft's own window. */
    static String windowsIn(String text) {
        StringBuilder kept = new StringBuilder();
        boolean inWindow = false;
        for (String written : text.lines().toList()) {
            String line = written.strip().replaceAll("\\s*([=,])\\s*", "$1");
            boolean known = WINDOW_LINE.matcher(line).matches();
            inWindow = line.startsWith("[") ? known : inWindow;
            if (known && inWindow) {
                kept.append(line).append('\n');
            }
        }
        return kept.toString();
    }

    String read() {
        try {
            saved = windowsIn(TextFiles.read(file).orElse(""));
        } catch (IOException e) {
            log.warn("The file " + file + " " + e.getMessage() + ". The overlay's window starts in the middle.");
        }
        return saved;
    }

    void write(String text) {
        String windows = windowsIn(text);
        try {
            if (!windows.equals(saved)) {
                SafeFiles.replace(file, windows.getBytes(UTF_8));
                saved = windows;
            }
        } catch (IOException e) {
            log.warn(file + " could not be saved: " + e);
        }
    }
}
