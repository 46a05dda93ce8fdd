package dev.hotgraft.games;

import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;

/** Where the stand-ins are built. */
public final class Programs {
    private static final Path TARGET = Path.of(System.getProperty("hotgraft.root"), "itests/games/target");

    private Programs() {}

    /** The build for the rig's system. */
    public static Path of(Rig rig, String name) {
        return rig.isWindows()
                ? forWindows(name + ".exe")
                : TARGET.resolve("native").resolve(name);
    }

    public static Path forWindows(String file) {
        return TARGET.resolve("windows").resolve(file);
    }

    public static String plugin(Rig rig) {
        return rig.isWindows() ? "plugin.dll" : "libplugin.so";
    }
}
