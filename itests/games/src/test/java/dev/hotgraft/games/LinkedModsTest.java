package dev.hotgraft.games;

import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** For Linux alone, since Wine shows a program no links. */
@GameTest
class LinkedModsTest {
    @Test
    void aLinkIsFollowedThroughACleanBuild(Rig rig) throws IOException {
        Path first = rig.build(StandIn.adding("plus", 10));
        Path second = rig.build(StandIn.adding("plus", 20));
        Path output = Files.copy(
                first, Files.createDirectory(rig.folder().resolve("out")).resolve("plus.jar"));
        Files.createSymbolicLink(
                Files.createDirectories(rig.home().resolve("mods")).resolve("link.jar"), output);
        Game game = StandIn.play(rig);

        Files.write(output, Files.readAllBytes(second));
        StandIn.awaitAnswer(game, "add 1 1", "22 in 1");
        SafeFiles.deleteTree(output.getParent());
        StandIn.awaitAnswer(game, "add 1 1", "2 in 1");
        Files.createDirectory(output.getParent());
        Files.copy(first, output);

        StandIn.awaitAnswer(game, "add 1 1", "12 in 1");
    }
}
