package dev.hotgraft.gamemaker.scene;

import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.gamemaker.runner.Runner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The sprites that mods have added or replaced. None is ever deleted, since the game dies of drawing such a one. */
public final class Sprites {
    private static final byte[] CLEAR_PIXEL = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=");

    private static final int BOX_BY_HAND = 2;

    record Strip(String file, int frames, int originX, int originY) {}

    /** The game's own picture, and what mods have put over it, the latest last. */
    private record Replaced(GmlValue original, List<Strip> layers) {}

    private final Runner runner;
    private final AssetFiles files;
    private final Deque<GmlValue> emptied = new ArrayDeque<>();
    private final Map<Integer, Replaced> replaced = new HashMap<>();

    public Sprites(Runner runner, AssetFiles files) {
        this.runner = runner;
        this.files = files;
    }

    /** Nothing if the game cannot load it. */
    Optional<GmlValue> add(Strip strip) {
        // Loaded afresh first, as only sprite_add tells of a failure.
        Optional<GmlValue> loaded = load(strip);
        if (loaded.isEmpty() || emptied.isEmpty()) {
            return loaded;
        }
        GmlValue reused = emptied.removeFirst();
        runner.plain("sprite_assign", reused, loaded.get());
        runner.plain("sprite_delete", loaded.get());
        return Optional.of(reused);
    }

    private Optional<GmlValue> load(Strip strip) {
        return Optional.of(runner.plain(
                        "sprite_add", strip.file(), strip.frames(), false, false, strip.originX(), strip.originY()))
                .filter(sprite -> sprite.asInt() >= 0
                        && runner.plain("sprite_exists", sprite).asBoolean());
    }

    private void show(GmlValue sprite, Strip strip) {
        runner.plain(
                "sprite_replace", sprite, strip.file(), strip.frames(), false, false, strip.originX(), strip.originY());
    }

    /** The mod's next version gets the same handles in the same order, so what still shows one is right again. */
    void empty(GmlValue sprite) {
        if (runner.plain("sprite_exists", sprite).asBoolean()) {
            show(sprite, new Strip(files.pathOf(CLEAR_PIXEL, ".png"), 1, 0, 0));
            emptied.addFirst(sprite);
        }
    }

    /** Returns what takes it back, or nothing if the game cannot load it. */
    Optional<Runnable> replace(GmlValue sprite, String file, int frames) {
        Strip strip = new Strip(
                file,
                frames,
                runner.plain("sprite_get_xoffset", sprite).asInt(),
                runner.plain("sprite_get_yoffset", sprite).asInt());
        return load(strip).map(trial -> {
            runner.plain("sprite_delete", trial);
            Replaced state = replaced.computeIfAbsent(
                    sprite.asInt(), _ -> new Replaced(runner.plain("sprite_duplicate", sprite), new ArrayList<>()));
            state.layers().add(strip);
            showOver(sprite, state, strip);
            return () -> takeBack(sprite, state, strip);
        });
    }

    /** Loading a picture resets what the game plays by. Old runners cannot set that. */
    private void showOver(GmlValue sprite, Replaced state, Strip strip) {
        show(sprite, strip);
        Function<String, GmlValue> original = what -> runner.plain("sprite_get_" + what, state.original());
        if (runner.registry().find("sprite_set_bbox") != null) {
            runner.plain("sprite_set_bbox_mode", sprite, BOX_BY_HAND);
            runner.plain(
                    "sprite_set_bbox",
                    sprite,
                    original.apply("bbox_left"),
                    original.apply("bbox_top"),
                    original.apply("bbox_right"),
                    original.apply("bbox_bottom"));
        }
        if (runner.registry().find("sprite_set_speed") != null) {
            runner.plain("sprite_set_speed", sprite, original.apply("speed"), original.apply("speed_type"));
        }
    }

    private void takeBack(GmlValue sprite, Replaced state, Strip strip) {
        state.layers().remove(strip);
        if (state.layers().isEmpty()) {
            replaced.remove(sprite.asInt());
            runner.plain("sprite_assign", sprite, state.original());
            runner.plain("sprite_delete", state.original());
        } else {
            showOver(sprite, state, state.layers().getLast());
        }
    }
}
