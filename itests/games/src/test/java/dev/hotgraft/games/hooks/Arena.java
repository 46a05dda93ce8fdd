package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** The stand-in game of {@code src/test/native/arena}, and mods for it. */
final class Arena {
    static final Path FOLDER = Path.of(System.getProperty("hotgraft.root"), "itests/games/target/native");

    private Arena() {}

    static Path of(Rig rig) {
        return Programs.of(rig, "arena");
    }

    /** What an address in it is shown as begins with this. */
    static String place(Rig rig) {
        return of(rig).getFileName() + "+0x";
    }

    static Game play(Rig rig) {
        return play(rig, of(rig));
    }

    static Game play(Rig rig, Path executable) {
        Game game = rig.run("--", executable.toString());
        game.ask("ready");
        return game;
    }

    /** Makes {@code game_tick} the source of frames. */
    static void tickByProfile(Rig rig) {
        Io.write(rig.home().resolve("games/arena.toml"), profileOf(of(rig)) + "tick = \"game_tick\"\n");
    }

    /** The first line of a profile. */
    static String profileOf(Path file) {
        byte[] hash =
                Io.get(() -> java.security.MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
        return "sha256 = \"" + HexFormat.of().formatHex(hash) + "\"\n";
    }

    /** In its code, {@code PLUGIN} is the plug-in's file, {@code FIRST} the register of the first argument, {@code one(name)} and {@code two(name)} find functions, and {@code attempt} logs a result or an exception. */
    static ModSource mod(String id, String onStart) {
        return ModSource.of(id).with("""
                public interface One { long call(long value); }
                public interface Two { long call(long left, long right); }
                GameFunction<One> one(String name) { return symbols.function(name, One.class); }
                GameFunction<Two> two(String name) { return symbols.function(name, Two.class); }
                static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
                static final String PLUGIN = WINDOWS ? "plugin.dll" : "libplugin.so";
                static final Registers.General FIRST = WINDOWS ? Registers.General.RCX : Registers.General.RDI;
                void onCue(long number, Runnable work) { hooks.when(0, number).before(one("cue"), call -> work.run()); }
                void attempt(java.util.concurrent.Callable<?> work) {
                    try { log.info("" + work.call()); } catch (Exception e) { log.info(e.getClass().getSimpleName() + ": " + e.getMessage()); }
                }
                """).onStart(onStart);
    }

    static void assertAllRun(Game game) {
        assertThat(game.mods()).isNotEmpty().allMatch(mod -> mod.code().equals("running"));
    }
}
