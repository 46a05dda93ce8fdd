package dev.hotgraft.inspector;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.overlay.StateBadge;
import dev.hotgraft.spi.overlay.Toasts;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Tells the player when mods load, update, fail or are removed. */
@Component(
        immediate = true,
        service = {})
public final class Announcer {

    private static final int MOST_SINGLY = 3;

    /** A mod's row, and which run of it that was. */
    private record Seen(ModStatus status, @Nullable Owner run) {}

    private final Mods mods;
    private final Owners owners;
    private final Toasts toasts;
    private final Registration changes;
    private Map<String, Seen> seen = Map.of();

    @Activate
    public Announcer(@Reference Owners owners, @Reference Mods mods, @Reference Toasts toasts) {
        this.mods = mods;
        this.owners = owners;
        this.toasts = toasts;
        this.changes = mods.onChange(this::announce);
        announce();
    }

    @Deactivate
    void close() {
        changes.close();
    }

    private synchronized void announce() {
        Map<String, Seen> now = new HashMap<>();
        Map<ModStatus, String> good = new LinkedHashMap<>();
        List<ModStatus> bad = new ArrayList<>();
        for (ModStatus mod : mods.list()) {
            Seen before = seen.get(mod.id());
            Seen current = new Seen(mod, owners.find(mod.id()).orElse(null));
            now.put(mod.id(), current);
            if (current.equals(before) || mod.state() == ModStatus.State.DISABLED) {
                continue;
            }
            if (mod.code() == ModStatus.Code.RUNNING) {
                if (before == null || !Objects.equals(before.run(), current.run())) {
                    good.put(mod, newsOf(mod, before));
                }
            } else if (mod.code() != ModStatus.Code.STARTING) {
                bad.add(mod);
            }
        }
        seen = now;
        if (good.size() > MOST_SINGLY) {
            toasts.show("many good", Tone.GOOD, good.size() + " mods have loaded.");
        } else {
            good.forEach((mod, news) -> toasts.show(mod.id(), Tone.GOOD, news));
        }
        if (bad.size() > MOST_SINGLY) {
            toasts.show(
                    "many bad", Tone.WARNING, bad.size() + " mods need attention. The overlay's Mods tab says why.");
        } else {
            bad.forEach(mod -> toasts.show(mod.id(), StateBadge.of(mod).tone(), mod.reason()));
        }
    }

    private static String newsOf(ModStatus mod, @Nullable Seen before) {
        if (before == null || before.status().state() != ModStatus.State.ACTIVE) {
            return mod.name() + " " + mod.version() + " has loaded.";
        }
        return before.status().version().equals(mod.version())
                ? mod.name() + " was reloaded."
                : mod.name() + " was updated to " + mod.version() + ".";
    }
}
