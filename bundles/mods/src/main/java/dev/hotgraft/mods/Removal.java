package dev.hotgraft.mods;

import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.spi.shell.CommandException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Takes files out of the mods folder without losing them. */
final class Removal {

    private Removal() {}

    static void moveAside(List<Path> files, Path home) {
        for (Path file : files) {
            try {
                Path realFolder = file.resolveSibling("").toRealPath();
                if (!realFolder.startsWith(home.resolve("mods").toRealPath())) {
                    throw new CommandException(file.getFileName() + " is in the linked folder " + realFolder
                            + ", which other games may use. Disable the mod, or delete the file yourself.");
                }
                SafeFiles.moveInto(home.resolve("removed"), file);
            } catch (IOException e) {
                throw new CommandException(
                        file + " cannot be moved out of the mods folder (" + e + "). Check its permissions.");
            }
        }
    }
}
