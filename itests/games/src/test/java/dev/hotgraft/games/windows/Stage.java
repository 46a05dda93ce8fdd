package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Picture;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The stand-in game of {@code src/test/native/windows/stage}, a player at it, and mods for it. */
record Stage(Rig rig, Game game, Player player) {
    static final Path GAME = Programs.forWindows("stage.exe");
    static final int GROUND = 0x204060;
    static final int ACCENT = 0x56d397;

    static Stage play(Rig rig, String... arguments) {
        return play(rig, GAME, arguments);
    }

    /** With no hint and no toasts. */
    static Stage play(Rig rig, Path executable, String... arguments) {
        Io.write(rig.home().resolve("settings/dev.hotgraft.overlay.toml"), "toasts = false\nfirstRunHint = false\n");
        Game game = start(rig, executable, arguments);
        Player player = new Player(rig, game);
        player.clicksAt(30, 30);
        return new Stage(rig, game, player);
    }

    static Game playWithoutDrawing(Rig rig, String... arguments) {
        return start(
                rig,
                GAME,
                Stream.concat(Stream.of("--blind"), Stream.of(arguments)).toArray(String[]::new));
    }

    static Game start(Rig rig, Path executable, String... arguments) {
        Game game = rig.run(Stream.concat(Stream.of("--", executable.toString()), Stream.of(arguments))
                .toArray(String[]::new));
        game.ask("ready");
        return game;
    }

    static ModSource mod(String id) {
        return ModSource.of(id).with("""
        public interface One { int call(int value); }
        public interface Two { int call(int left, int right); }
        public interface Peek { int call(@Pointer long address); }
        public interface Action { void call(); }
        public interface Word { @Offset(0) int get(); }
        void attempt(java.util.concurrent.Callable<?> work) {
            try { log.info("" + work.call()); } catch (Exception e) { log.info(e.getClass().getSimpleName() + ": " + e.getMessage()); }
        }
        """);
    }

    /** With it, {@code add-often 1} gives 12. It logs how far the game's start had come. */
    static ModSource plus() {
        return mod("plus").onStart("""
        hooks.around(symbols.function("add", Two.class), next -> (a, b) -> next.call(a, b) + 10);
        log.info("progress " + symbols.data("progress", Word.class).get());
        """);
    }

    /** It fills 40 by 40 pixels near the top left corner, where the overlay's window is not. */
    static ModSource badge(int colour) {
        return ModSource.of("badge")
                .implementing("Hud")
                .with("public void draw(Canvas canvas) { canvas.fillRectangle(8, 120, 40, 40, " + (0xff000000 | colour)
                        + "); }");
    }

    /** What has reached the game since the last call. A release always does, so one marks the end. */
    List<String> events() {
        player.does("key F9");
        StringBuilder seen = new StringBuilder();
        Await.value(
                "the marker",
                () -> seen.append(game.ask("events").replaceAll("[\\[\\]]", "")).toString(),
                all -> all.contains("-78 "));
        return Stream.of(seen.toString().split(" "))
                .filter(word -> !word.matches("(raw)?[+-]78"))
                .toList();
    }

    Picture awaitScreen(String what, Predicate<Picture> test) {
        return Await.value(what, () -> rig.wine().screen().look().part(0, 0, 960, 600), test);
    }

    void awaitOverlayOnScreen() {
        awaitScreen("the overlay", picture -> picture.count(ACCENT) > 0);
    }

    void awaitGroundAlone() {
        awaitScreen("the game alone", picture -> picture.count(GROUND) == 960 * 600);
    }

    void awaitAnswer(String question, String answer) {
        Await.value(question + " to give " + answer, () -> game.ask(question), answer::equals);
    }

    void assertNothingWentWrong() {
        assertThat(rig.log().lines())
                .noneMatch(line -> line.matches(".*(WARN|ERROR).*") && !line.endsWith("it is switched off."));
    }
}
