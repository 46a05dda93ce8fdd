package dev.hotgraft.overlay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.Log;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.lib.files.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code imgui.ini}: where the window is, and how large. */
final class LayoutFile {

    // ImGui trusts its file, and a wrong count in a section of another kind would crash it.
    private static final Pattern HEADING = Pattern.compile("\\[Window]\\[Hotgraft [.\\d]+]");
    private static final Pattern PAIR = Pattern.compile("(?i)(pos|size)=(-?\\d{1,4},-?\\d{1,4})");

    private final Path file;
    private final Log log;
    private String saved = "";

    LayoutFile(Path file, Log log) {
        this.file = file;
        this.log = log;
    }

    /** Only the sections of Hotgraft's own window, and of those only the whole ones. */
    static String windowsIn(String text) {
        StringBuilder kept = new StringBuilder();
        for (String section : text.split("(?m)^(?=\\h*\\[)", -1)) {
            Matcher heading = HEADING.matcher(section.strip());
            Map<String, String> pairs = new HashMap<>();
            section.lines()
                    .map(line -> PAIR.matcher(line.replaceAll("[#;].*|[\\h\"']", "")))
                    .filter(Matcher::matches)
                    .forEach(pair -> pairs.put(pair.group(1).toLowerCase(Locale.ROOT), pair.group(2)));
            if (heading.lookingAt() && pairs.size() == 2) {
                kept.append(heading.group() + "\nPos=" + pairs.get("pos") + "\nSize=" + pairs.get("size") + "\n");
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
