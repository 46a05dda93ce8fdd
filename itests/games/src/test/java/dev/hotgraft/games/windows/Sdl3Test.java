package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real SDL3.dll, drawing through each of its own renderers. */
@Tag("windows")
@ExtendWith(GameExtension.class)
class Sdl3Test {
    private static final int SQUARE = 0xe08020;

    private static Path install(Rig rig) throws IOException {
        try (InputStream library = Sdl3Test.class.getResourceAsStream("/windows/x64/org/lwjgl/sdl/SDL3.dll")) {
            Files.copy(library, rig.folder().resolve("SDL3.dll"));
        }
        return Files.copy(Programs.forWindows("sdl.exe"), rig.folder().resolve("sdl.exe"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"direct3d11", "opengl"})
    void thePlayerUsesTheOverlayAndAModIsSwapped(String renderer, Rig rig) throws IOException {
        rig.add(Stage.badge(0xd03020));
        Stage stage = Stage.play(rig, install(rig), renderer);
        Game game = stage.game();
        Player player = stage.player();
        assertThat(game.status("renderer").getAsString()).isEqualTo(renderer);
        StringBuilder seen = new StringBuilder();
        Runnable awaitMarker = () -> {
            seen.setLength(0);
            player.does("key z");
            Await.value("the marker", () -> seen.append(game.ask("events")).toString(), all -> all.contains("-122"));
        };
        awaitMarker.run();
        game.ask("grab");

        player.opensOverlay();
        player.clicks("Status");
        player.sees(renderer);
        rig.add(Stage.badge(0x2050e0));
        stage.awaitScreen(
                "the game, the overlay and the new mod",
                picture -> picture.count(0x2050e0) == 40 * 40
                        && picture.count(SQUARE) > 0
                        && picture.count(Stage.ACCENT) > 0);
        player.clicks("Close");
        player.awaitOverlay(false);
        player.does("key a");
        awaitMarker.run();
        assertThat(seen).contains("+97", "-97").doesNotContain("click");

        game.ask("grow");
        Await.value("the new size", () -> player.screenshot().width(), width -> width == 1100);
        Await.value("the square", () -> player.screenshot().count(SQUARE), pixels -> pixels == 60 * 60);
        stage.assertNothingWentWrong();
        assertThat(game.process().finish().status()).isZero();
    }
}
