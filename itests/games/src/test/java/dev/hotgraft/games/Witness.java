package dev.hotgraft.games;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import dev.hotgraft.testkit.Xvfb;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The stand-in game of {@code src/test/native/witness}, on a screen of its own, and a player at it. */
record Witness(Xvfb screen, Game game, Player player) {

    static final String GAME = StandIn.FOLDER.resolve("witness").toString();
    static final int ACCENT = 0x56d397;

    /** With no hint and no toasts. The arguments are the game's. */
    static Witness play(Rig rig, String arguments) {
        silence(rig);
        return playAsIs(rig, arguments);
    }

    static Witness playAsIs(Rig rig, String arguments) {
        Xvfb screen = rig.ownScreen(1280, 720);
        Game game = rig.run(("-- " + GAME + " " + arguments).split(" "));
        Witness witness = new Witness(screen, game, new Player(rig, game));
        witness.player.pointsAt(30, 30);
        witness.events();
        return witness;
    }

    static void silence(Rig rig) {
        Io.write(rig.home().resolve("settings/dev.hotgraft.overlay.toml"), "toasts = false\nfirstRunHint = false\n");
    }

    /** What has reached the game since the last call. A release always does, so one marks the end. */
    List<String> events() {
        player.does("key F9");
        StringBuilder seen = new StringBuilder();
        Await.value(
                "the marker",
                () -> seen.append(' ').append(game.ask("events")).toString(),
                all -> all.contains("up:F9"));
        return Stream.of(seen.toString().toLowerCase(Locale.ROOT).strip().split("\\s+"))
                .filter(word -> !word.endsWith(":f9"))
                .toList();
    }

    /** The same without motion and text, which differ between window systems. */
    List<String> presses() {
        return events().stream()
                .filter(word -> !word.equals("motion") && !word.startsWith("text:"))
                .toList();
    }

    void open(String path) {
        game.ctl(("overlay open " + path).split(" "));
    }
}
