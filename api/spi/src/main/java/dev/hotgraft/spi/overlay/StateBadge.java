package dev.hotgraft.spi.overlay;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.spi.mods.ModStatus;

/** A mod's state in one word, for players. */
public record StateBadge(String word, Tone tone) {

    public static StateBadge of(ModStatus status) {
        return switch (status.state()) {
            case ACTIVE ->
                new StateBadge("Running", status.code() == ModStatus.Code.RUNNING ? Tone.GOOD : Tone.WARNING);
            case WAITING -> new StateBadge("Waiting", Tone.WARNING);
            case DISABLED -> new StateBadge("Off", Tone.MUTED);
            case FAULTED -> new StateBadge("Failed", Tone.BAD);
            case INVALID -> new StateBadge("Broken", Tone.BAD);
        };
    }
}
