package dev.hotgraft.games.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A variant of the stand-in in {@code src/test/native/windows/gamemaker}, and mods for it. */
record Runner(Rig rig, Game game) {
    static final String PLAYER = "100000";

    /** From a folder of its own, since Hotgraft may put files beside it. */
    static Runner start(Rig rig, String variant, String... arguments) {
        Path folder = rig.folder().resolve("Spiel ü");
        rig.start(List.of(
                        "cp", "-rT", Programs.forWindows("gamemaker/" + variant).toString(), folder.toString()))
                .finish()
                .orFail();
        Io.write(rig.home().resolve("settings/dev.hotgraft.overlay.toml"), "toasts = false\nfirstRunHint = false\n");
        // A harvest holds values for a few frames, at any time.
        Path settings = rig.home().resolve("settings/dev.hotgraft.gamemaker.toml");
        Io.write(settings, Io.read(settings).replaceFirst("^(?!interop)", "interop = false\n"));
        Game game =
                rig.run(Stream.concat(Stream.of("--", folder.resolve("game.exe").toString()), Stream.of(arguments))
                        .toArray(String[]::new));
        game.ask("ready");
        return new Runner(rig, game);
    }

    /** Its {@code see} logs a value, and its {@code attempt} a result or an exception. */
    static ModSource mod(String id) {
        return ModSource.of(id).with("""
                void see(Object... all) {
                    log.info(String.join(" ", Arrays.stream(all).map(String::valueOf).toList()));
                }
                void attempt(java.util.concurrent.Callable<?> work) {
                    try { see(work.call()); } catch (Exception e) { see(e.getClass().getSimpleName() + ":", e.getMessage()); }
                }
                """);
    }

    /** Starts a mod, and returns what it has said. */
    List<String> run(ModSource mod, String... options) {
        rig.add(mod, options);
        game.shell("enable", mod.id());
        assertThat(game.mod(mod.id()).reason()).isEmpty();
        return rig.said(mod.id());
    }

    void stop(String id) {
        game.shell("disable", id);
        frames(2);
    }

    /** The JSON that a {@code gml} command gives. */
    String gml(String... words) {
        return game.shell(Stream.concat(Stream.of("gml"), Stream.of(words)).toArray(String[]::new))
                .toString();
    }

    /** What the built command says of one that must fail. */
    String refusal(String... words) {
        Outcome outcome =
                game.tryCtl(Stream.concat(Stream.of("gml"), Stream.of(words)).toArray(String[]::new));
        assertThat(outcome.status()).isNotZero();
        assertThat(outcome.out()).isEmpty();
        return outcome.err().strip();
    }

    void frames(int count) {
        gml("wait", Integer.toString(count));
    }

    String ask(String request) {
        return game.ask(request);
    }

    String status(String key) {
        return game.shell("status").getAsJsonObject().get(key).getAsString();
    }

    String report() {
        gml("report");
        return Io.read(rig.home().resolve("logs/gamemaker-report.txt"));
    }

    /** The stand-in checks its own state in every frame. */
    void assertSound() {
        ask("run 2");
        assertThat(ask("sound")).isEqualTo("sound");
    }

    void assertClosesCleanly() {
        ask("close");
        assertThat(game.process().finish().status()).isZero();
    }

    static byte[] png(int width, int height) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Io.run(() -> ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB), "png", file));
        return file.toByteArray();
    }
}
