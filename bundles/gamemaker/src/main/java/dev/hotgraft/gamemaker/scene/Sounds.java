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

/**
 * The sounds that mods have added, and those of the game's that they stand in for. No builtin replaces a sound, so those
 * that take one are given the other.
 */
public final class Sounds {
    /** How a builtin is called. */
    public interface BuiltinCode {
        void call(@Pointer long result, @Pointer long self, @Pointer long other, int count, @Pointer long arguments);
    }

    /** Which argument of each is the sound. */
    private static final Map<String, Integer> TAKERS = Map.of(
            "audio_play_sound",
            0,
            "audio_play_sound_at",
            0,
            "audio_play_sound_on",
            1,
            "audio_stop_sound",
            0,
            "audio_pause_sound",
            0,
            "audio_resume_sound",
            0,
            "audio_is_playing",
            0,
            "audio_is_paused",
            0,
            "audio_sound_gain",
            0,
            "audio_sound_pitch",
            0);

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
        hooks.together(() -> TAKERS.forEach((name, position) -> {
            if (runner.registry().find(name) instanceof Routine routine) {
                placed.computeIfAbsent(routine.address(), address -> redirect(address, position));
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

    private Registration redirect(long routine, int position) {
        long offset = (long) position * RValue.BYTES;
        return hooks.around(
                symbols.functionAt(routine, BuiltinCode.class), next -> (result, self, other, count, arguments) -> {
                    List<GmlValue> layers = count > position
                                    && runner.caller().isOnGameThread()
                                    && RValue.read(arguments + offset) instanceof GmlValue sound
                                    && sound.isNumber()
                            ? replacements.get(sound.asInt())
                            : null;
                    if (layers == null) {
                        next.call(result, self, other, count, arguments);
                        return;
                    }
                    long copy = runner.caller().take(count);
                    try {
                        RawMemory.copy(arguments, copy, (long) count * RValue.BYTES);
                        runner.give(copy + offset, layers.getLast());
                        next.call(result, self, other, count, copy);
                    } finally {
                        runner.caller().giveBack(copy);
                    }
                });
    }
}
