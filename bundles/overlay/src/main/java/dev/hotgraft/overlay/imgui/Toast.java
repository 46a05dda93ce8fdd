package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.ui.Tone;

/** A message that is on show. */
public record Toast(String message, Tone tone, double secondsLeft) {

    public Toast aged(double seconds) {
        return new Toast(message, tone, secondsLeft - seconds);
    }
}
