package dev.hotgraft.gamemaker.scene;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.gamemaker.find.Routine;
import dev.hotgraft.gamemaker.runner.RValue;
import dev.hotgraft.gamemaker.runner.Runner;
import dev.hotgraft.spi.call.RawMemory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The sounds that mods have added, and those of the game's that they stand in for. No builtin replaces a sound, so those
 * that take one are given the other.
 */
public final class Sounds {
    /** How a builtin is called. */
    public interface BuiltinCode {
        void call(@Pointer long result, @Pointer long self, @Pointer long other, int count, @Pointer long arguments);
    }

    /** Which sounds a builtin is called for. The game's own may have been playing since before it was replaced. */
    private enum Reach {
        LATEST,
        ALL,
        UNTIL_TRUE
    }

    private record Taker(String name, int position, Reach reach) {}

    private static final List<Taker> TAKERS = List.of(
            new Taker("audio_play_sound", 0, Reach.LATEST),
            new Taker("audio_play_sound_at", 0, Reach.LATEST),
            new Taker("audio_play_sound_on", 1, Reach.LATEST),
            new Taker("audio_stop_sound", 0, Reach.ALL),
            new Taker("audio_pause_sound", 0, Reach.ALL),
            new Taker("audio_resume_sound", 0, Reach.ALL),
            new Taker("audio_sound_gain", 0, Reach.ALL),
            new Taker("audio_sound_pitch", 0, Reach.ALL),
            new Taker("audio_is_playing", 0, Reach.UNTIL_TRUE),
            new Taker("audio_is_paused", 0, Reach.UNTIL_TRUE));

    private final Runner runner;
    private final Hooks hooks;
    private final Symbols symbols;
    // Never destroyed, since the game dies of playing such a one.
    private final Map<String, GmlValue> streams = new HashMap<>();
    private final Map<Integer, List<GmlValue>> replacements = new HashMap<>();
    private final Map<Long, Registration> placed = new HashMap<>();

    public Sounds(Runner runner, Hooks hooks, Symbols symbols) {
        this.runner = runner;
        this.hooks = hooks;
        this.symbols = symbols;
    }

    /** Nothing if the game cannot load it. */
    Optional<GmlValue> add(String file) {
        return Optional.ofNullable(streams.computeIfAbsent(file, _ -> {
            GmlValue stream = runner.plain("audio_create_stream", file);
            return stream.asInt() < 0 ? null : stream;
        }));
    }

    void silence(GmlValue stream) {
        runner.plain("audio_stop_sound", stream);
    }

    /** Returns what takes it back. */
    Runnable replace(int sound, GmlValue stream) {
        hooks.together(() -> TAKERS.forEach(taker -> {
            if (runner.registry().find(taker.name()) instanceof Routine routine) {
                placed.computeIfAbsent(routine.address(), address -> redirect(address, taker));
            }
        }));
        List<GmlValue> layers = replacements.computeIfAbsent(sound, _ -> new ArrayList<>());
        layers.add(stream);
        return () -> {
            layers.remove(stream);
            replacements.values().removeIf(List::isEmpty);
            if (replacements.isEmpty()) {
                hooks.together(() -> placed.values().forEach(Registration::close));
                placed.clear();
            }
            silence(stream);
        };
    }

    /** The latest replacement comes first, and the sound itself last. */
    private List<GmlValue> soundsFor(long slot) {
        return runner.caller().isOnGameThread()
                        && RValue.read(slot) instanceof GmlValue sound
                        && sound.isNumber()
                        && replacements.get(sound.asInt()) instanceof List<GmlValue> layers
                ? Stream.concat(layers.reversed().stream(), Stream.of(sound)).toList()
                : List.of();
    }

    private Registration redirect(long routine, Taker taker) {
        long offset = (long) taker.position() * RValue.BYTES;
        return hooks.around(
                symbols.functionAt(routine, BuiltinCode.class), next -> (result, self, other, count, arguments) -> {
                    List<GmlValue> sounds = count > taker.position() ? soundsFor(arguments + offset) : List.of();
                    if (sounds.isEmpty()) {
                        next.call(result, self, other, count, arguments);
                        return;
                    }
                    long copy = runner.caller().take(count);
                    try {
                        RawMemory.copy(arguments, copy, (long) count * RValue.BYTES);
                        for (GmlValue sound : sounds) {
                            runner.give(copy + offset, sound);
                            next.call(result, self, other, count, copy);
                            if (taker.reach() == Reach.LATEST
                                    || (taker.reach() == Reach.UNTIL_TRUE && isTrue(result))) {
                                break;
                            }
                        }
                    } finally {
                        runner.caller().giveBack(copy);
                    }
                });
    }

    private static boolean isTrue(long slot) {
        return RValue.read(slot) instanceof GmlValue value && value.isNumber() && value.asBoolean();
    }
}
