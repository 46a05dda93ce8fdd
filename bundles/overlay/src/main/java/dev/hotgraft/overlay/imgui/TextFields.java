package dev.hotgraft.overlay.imgui;

import static java.nio.charset.StandardCharsets.UTF_8;

import imgui.ImGui;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiKey;
import imgui.type.ImString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lines of text to edit.
 *
 * <p>The binding blocks the garbage collector during each, so ImGui is given no callback into Java. What needs one, the
 * history and the clipboard, is done with keys from outside.
 */
final class TextFields {

    private static final int BUFFER_BYTES = 1 << 16;
    private static final int MOST_HISTORY = 100;
    private static final int FRAMES_TO_REFOCUS = 3;
    private static final int FRAMES_BETWEEN_FOCUS = 10;
    // ImGui's characters have 16 bits. Surrogates pass through it as private-use characters.
    private static final int SURROGATE_SHIFT = 0xf000 - Character.MIN_SURROGATE;
    private static final Pattern SHIFTED_PAIR = Pattern.compile("[\uf000-\uf3ff][\uf400-\uf7ff]");

    private static final class Prompt {
        final List<String> history = new ArrayList<>();
        String text = "";
        int recalled;
    }

    private record Draft(int id, String text) {}

    private final Labels labels;
    private final Texts texts;
    private final Feed feed;
    private final ImString buffer = new ImString(BUFFER_BYTES);
    private final Map<Integer, Prompt> prompts = new HashMap<>();
    private @Nullable Draft draft;
    private boolean draftDrawn;
    private boolean closing;
    private boolean focusNext;
    private long framesSinceFocus = Integer.MAX_VALUE;

    TextFields(Labels labels, Texts texts, Feed feed) {
        this.labels = labels;
        this.texts = texts;
        this.feed = feed;
    }

    static String narrowed(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.isSurrogate(letters[i]) ? (char) (letters[i] + SURROGATE_SHIFT) : letters[i];
        }
        return new String(letters);
    }

    static String widened(String text) {
        return SHIFTED_PAIR
                .matcher(text)
                .replaceAll(pair -> new String(new char[] {
                    (char) (pair.group().charAt(0) - SURROGATE_SHIFT),
                    (char) (pair.group().charAt(1) - SURROGATE_SHIFT)
                }));
    }

    void beginFrame(boolean isClosing) {
        if (!draftDrawn) {
            draft = null;
        }
        draftDrawn = false;
        focusNext = false;
        framesSinceFocus++;
        closing = isClosing;
    }

    /** Asked for again and again, or during a click, it would keep the player from using anything else. */
    void focusNext() {
        focusNext = framesSinceFocus > FRAMES_BETWEEN_FOCUS && !ImGui.isAnyMouseDown();
        framesSinceFocus = 0;
    }

    private String field(float width, String hint, String value) {
        byte[] bytes = narrowed(value.substring(0, Math.min(value.length(), BUFFER_BYTES)))
                .getBytes(UTF_8);
        byte[] data = buffer.getData();
        int length = Math.min(bytes.length, BUFFER_BYTES);
        System.arraycopy(bytes, 0, data, 0, length);
        data[length] = 0;
        if (focusNext) {
            focusNext = false;
            ImGui.setKeyboardFocusHere();
            feed.pause(FRAMES_TO_REFOCUS);
        }
        ImGui.setNextItemWidth(width);
        // What does not fit, or has a zero in it, would be cut short by an edit.
        boolean editable = length < BUFFER_BYTES && value.indexOf(0) < 0;
        boolean changed = ImGui.inputTextWithHint(
                "###", Labels.shortened(hint), buffer, editable ? 0 : ImGuiInputTextFlags.ReadOnly);
        return changed ? widened(buffer.get()) : value;
    }

    String input(String label, String hint, String value) {
        float width = texts.beforeField(label);
        labels.push(label + hint);
        String text = field(width, hint, value);
        ImGui.popID();
        labels.note(label + hint);
        return text;
    }

    String edit(String label, String value) {
        float width = texts.beforeField(label);
        int id = labels.push(label);
        boolean drafted = draft != null && draft.id() == id;
        String before = draft != null && drafted ? draft.text() : value;
        String text = field(width, "", before);
        ImGui.popID();
        labels.note(label);
        if (!drafted && text.equals(before)) {
            return value;
        }
        boolean goesOn = ImGui.isItemActive() && !closing;
        draft = goesOn ? new Draft(id, text) : null;
        draftDrawn = goesOn;
        return goesOn ? value : text;
    }

    Optional<String> prompt(String hint) {
        float width = texts.beforeField("");
        Prompt prompt = prompts.computeIfAbsent(labels.push(hint), _ -> new Prompt());
        prompt.text = field(width, hint, prompt.text);
        ImGui.popID();
        labels.note(hint);
        if (ImGui.isItemActive()) {
            recall(
                    prompt,
                    (ImGui.isKeyPressed(ImGuiKey.UpArrow, false) ? 1 : 0)
                            - (ImGui.isKeyPressed(ImGuiKey.DownArrow, false) ? 1 : 0));
        }
        if (!ImGui.isItemDeactivated() || !ImGui.isKeyPressed(ImGuiKey.Enter, false)) {
            return Optional.empty();
        }
        ImGui.setKeyboardFocusHere(-1);
        feed.pause(FRAMES_TO_REFOCUS);
        return submit(prompt);
    }

    private static Optional<String> submit(Prompt prompt) {
        String line = prompt.text;
        prompt.text = "";
        prompt.recalled = 0;
        if (line.isBlank()) {
            return Optional.empty();
        }
        prompt.history.remove(line);
        prompt.history.addFirst(line);
        if (prompt.history.size() > MOST_HISTORY) {
            prompt.history.removeLast();
        }
        return Optional.of(line);
    }

    private void recall(Prompt prompt, int stepsBack) {
        int wanted = Math.clamp(prompt.recalled + (long) stepsBack, 0, prompt.history.size());
        if (wanted != prompt.recalled) {
            prompt.recalled = wanted;
            feed.retype(wanted == 0 ? "" : prompt.history.get(wanted - 1));
        }
    }
}
