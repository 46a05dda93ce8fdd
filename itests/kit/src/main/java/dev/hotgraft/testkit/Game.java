package dev.hotgraft.testkit;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A game that runs with {@code --control}. */
public final class Game {

    /** A row of {@code mods}. */
    public record ModRow(String id, String name, String version, String state, String code, String reason) {}

    private final Rig rig;
    private final Child process;

    Game(Rig rig, Child process) {
        this.rig = rig;
        this.process = process;
    }

    public Child process() {
        return process;
    }

    /** For a game that answers on its standard output. */
    public String ask(String line) {
        return process.ask(line);
    }

    public Outcome tryCtl(String... command) {
        return rig.hotgraft(
                Stream.concat(Stream.of("ctl", "--home", rig.home().toString(), "--json"), Stream.of(command))
                        .toArray(String[]::new));
    }

    /** Runs a shell command that must succeed. */
    public JsonElement ctl(String... command) {
        return JsonParser.parseString(tryCtl(command).orFail().out());
    }

    public JsonElement status(String key) {
        return Objects.requireNonNull(ctl("status").getAsJsonObject().get(key), key);
    }

    public List<ModRow> mods() {
        return List.of(new Gson().fromJson(ctl("mods"), ModRow[].class));
    }

    public ModRow mod(String id) {
        return mods().stream()
                .filter(mod -> mod.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No mod " + id));
    }

    /** Waits until the mod's row has this code. */
    public ModRow awaitMod(String id, String code) {
        Predicate<ModRow> wanted = mod -> mod.id().equals(id) && mod.code().equals(code);
        return Await.value(
                        id + " to be " + code, this::mods, mods -> mods.stream().anyMatch(wanted))
                .stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    public void awaitFrames(int count) {
        long target = status("frames").getAsLong() + count;
        Await.value("frame " + target, () -> status("frames").getAsLong(), frames -> frames >= target);
    }
}
