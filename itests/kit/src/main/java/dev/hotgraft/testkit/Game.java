package dev.hotgraft.testkit;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.hotgraft.lib.control.ControlSocket;
import dev.hotgraft.lib.control.Reply;
import dev.hotgraft.lib.control.Request;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A game that runs with {@code --control}. */
public final class Game {

    /** A row of {@code mods}. */
    public record ModRow(String id, String name, String version, String state, String code, String reason) {}

    // Tests send these thousands of times, and a JVM for each would take a quarter of their time.
    private static final Set<String> FREQUENT = Set.of("status", "mods", "widgets", "reload");
    private static final Duration LIKE_THE_COMMAND = Duration.ofMillis(150);

    private final Rig rig;
    private final Child process;
    private boolean reached;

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
        boolean frequent = command.length == 1 && FREQUENT.contains(command[0]);
        Optional<String> direct = Optional.empty();
        if (frequent && reached) {
            Io.run(() -> Thread.sleep(LIKE_THE_COMMAND));
            direct = askEndpoint(List.of(command));
        }
        String answer = direct.orElseGet(() -> tryCtl(command).orFail().out());
        reached = true;
        return JsonParser.parseString(answer);
    }

    /** Like {@link #ctl}, but spares the command's own start where it can. The command must be safe to repeat if it fails. */
    public JsonElement shell(String... command) {
        return (reached ? askEndpoint(List.of(command)) : Optional.<String>empty())
                .map(JsonParser::parseString)
                .orElseGet(() -> ctl(command));
    }

    /** Empty if that fails, so that the command can wait or say why. */
    private Optional<String> askEndpoint(List<String> command) {
        try {
            List<ControlSocket> sockets = ControlSocket.promisedIn(rig.home());
            if (sockets.size() != 1) {
                return Optional.empty();
            }
            try (SocketChannel game = sockets.getFirst().connect()) {
                new Request(command, true, rig.folder().toString())
                        .writeTo(new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(game))));
                return Optional.of(Reply.readFrom(new DataInputStream(Channels.newInputStream(game))))
                        .filter(Reply::succeeded)
                        .map(Reply::text);
            }
        } catch (IOException _) {
            return Optional.empty();
        }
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
