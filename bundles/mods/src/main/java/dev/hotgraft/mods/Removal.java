package dev.hotgraft.mods;

import dev.hotgraft.spi.shell.CommandException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Takes files out of the mods folder without losing them. */
final class Removal {

    private Removal() {}

    static void moveAside(List<Path> files, Path home) {
        for (Path file : files) {
            try {
                Path folder = Files.createDirectories(home.resolve("removed"));
                Path target = folder.resolve(file.getFileName());
                for (int copy = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); copy++) {
                    target = folder.resolve(copy + "-" + file.getFileName());
                }
                Files.move(file, target);
            } catch (IOException e) {
                throw new CommandException(
                        file + " cannot be moved out of the mods folder (" + e + "). Check its permissions.");
            }
        }
    }
}
