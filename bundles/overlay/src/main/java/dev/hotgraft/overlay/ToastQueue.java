package dev.hotgraft.overlay;

import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.overlay.imgui.Toast;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/** The toasts on show. They age only while they are drawn, so a loading screen uses none up. */
final class ToastQueue {

    private static final String HINT = "first-run hint";
    private static final int MOST = 5;
    private static final double LONGEST_STEP_SECONDS = 0.1;
    private static final double HINT_SECONDS = 10;
    private static final double GOOD_SECONDS = 3;
    private static final double BAD_SECONDS = 9;

    private final Setting<Options> options;
    private final SequencedMap<String, Toast> toasts = new LinkedHashMap<>();
    private volatile boolean any;

    ToastQueue(Setting<Options> options) {
        this.options = options;
        if (options.get().firstRunHint()) {
            put(
                    HINT,
                    new Toast(
                            "Hotgraft is running. Press " + options.get().toggleKey() + " to see your mods.",
                            Tone.NORMAL,
                            HINT_SECONDS));
        }
    }

    void add(String subject, Tone tone, String message) {
        if (options.get().toasts()) {
            put(subject, new Toast(message, tone, tone == Tone.GOOD ? GOOD_SECONDS : BAD_SECONDS));
        }
    }

    private synchronized void put(String subject, Toast toast) {
        toasts.putLast(subject, toast);
        if (toasts.size() > MOST) {
            toasts.remove(toasts.keySet().stream()
                    .filter(other -> !other.equals(HINT))
                    .findFirst()
                    .orElseThrow());
        }
        any = true;
    }

    boolean any() {
        return any;
    }

    /** The player has found the key. */
    synchronized void opened() {
        toasts.computeIfPresent(HINT, (_, hint) -> hint.aged(HINT_SECONDS));
    }

    /** Returns those that are left, the oldest first. */
    synchronized List<Toast> advance(double seconds) {
        if (!any) {
            return List.of();
        }
        toasts.replaceAll((_, toast) -> toast.aged(Math.min(seconds, LONGEST_STEP_SECONDS)));
        if (toasts.get(HINT) instanceof Toast hint && hint.secondsLeft() <= 0) {
            options.set(options.get().withoutHint());
        }
        toasts.values().removeIf(toast -> toast.secondsLeft() <= 0);
        any = !toasts.isEmpty();
        // The hint is the one that must never be left out for lack of room.
        if (toasts.get(HINT) instanceof Toast hint) {
            toasts.putLast(HINT, hint);
        }
        return List.copyOf(toasts.values());
    }
}
