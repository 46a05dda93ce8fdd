package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("overlay")
@ExtendWith(GameExtension.class)
class OverlayTabsTest {

    private static final ModSource BASE = ModSource.of("base")
            .withType("base.api.Clock", "public interface Clock {}")
            .implementing("base.api.Clock");

    private static ModSource user(String id) {
        return ModSource.of(id).with("@Reference base.api.Clock clock;");
    }

    private static Witness playWithBaseAndUser(Rig rig) {
        rig.add(user("user"), "--classpath", rig.add(BASE).toString());
        Witness witness = Witness.play(rig, "x11");
        witness.player().opensOverlay();
        return witness;
    }

    @Test
    void beforeAnythingElseStopsThePlayerIsTold(Rig rig) {
        Witness witness = playWithBaseAndUser(rig);
        Game game = witness.game();
        Player player = witness.player();

        player.clicks("Disable");
        player.sees("Disabling Base will also stop User.");
        player.clicks("Cancel");
        player.clicks("Reload");
        player.sees("Reloading Base will also restart User.");
        assertThat(rig.said("mods")).hasSize(2);
        player.clicks("Reload anyway");
        Await.value("both again", () -> rig.said("mods"), said -> said.size() == 4);

        player.clicks("Disable");
        player.clicks("Disable anyway");
        game.awaitMod("user", "dependency-not-running");
        player.clicks("User");
        player.clicks("Needs");
        player.sees("which is switched off. Switch Base on.", "\nBase: off\n");
        player.clicks("Base: off");
        player.clicks("Go to Base");
        player.sees("It is needed by\nUser: waiting");
        player.clicks("Enable");
        game.awaitMod("user", "running");
        player.clicks("Services");
        player.sees("Clock\nUser");

        player.clicks("Remove");
        player.sees("This will also stop User.");
        player.clicks("Remove it");
        game.awaitMod("user", "missing-dependency");
        player.clicks("Needs");
        player.sees("Install Base.", "Base: not installed");
        assertThat(rig.home().resolve("removed/base.jar")).exists();
        assertThat(rig.home().resolve("mods/base.jar")).doesNotExist();
    }

    @Test
    void withHotReloadOffChangesWaitUntilTheyAreAskedFor(Rig rig) {
        rig.add(ModSource.of("one"));
        rig.add(ModSource.of("two"));
        Witness witness = Witness.play(rig, "x11");
        Game game = witness.game();
        Player player = witness.player();
        player.opensOverlay();

        player.clicks("Hot reload");
        Await.value("the switch", () -> game.status("hotReload").getAsBoolean(), on -> !on);
        rig.add(ModSource.of("one").version("2.0.0"));
        rig.add(ModSource.of("two").version("2.0.0"));
        rig.add(ModSource.of("three"));
        player.clicks("Reload");
        player.sees("Version 2.0.0");
        assertThat(game.mods()).extracting(Game.ModRow::version).containsExactly("2.0.0", "1.0.0");

        player.sees("2 changes wait for Reload all.");
        player.clicks("Reload all");
        player.clicks("Reload them all");
        game.awaitMod("three", "running");
        assertThat(game.mod("two").version()).isEqualTo("2.0.0");
        assertThat(rig.said("mods")).filteredOn(line -> line.startsWith("One")).hasSize(3);

        player.clicks("Search");
        player.types("TW");
        player.seesNo("Three");
        player.sees("\nTwo\n");
        game.process().finish().orFail();
        assertThat(Witness.play(rig, "x11").game().status("hotReload").getAsBoolean())
                .isFalse();
    }

    @Test
    void theSettingsPageIsMadeFromTheRecordAndSaves(Rig rig) {
        rig.add(ModSource.of("tuned")
                .with("""
                        public enum Mode { VERY_FAST, SLOW }
                        public record Config(boolean loud, @Range(min = 0, max = 10) @Help("How hard.") int level, double speed,
                                @Label("Your name") String name, Mode mode, List<String> friends) {}
                        """)
                .onStart("settings.bind(new Config(false, 0, 1, \"\", Mode.VERY_FAST, List.of()));"));
        Witness witness = Witness.play(rig, "x11");
        Player player = witness.player();
        Path file = rig.home().resolve("settings/tuned.toml");
        witness.open("Mods tuned Settings");

        Stream.of("Loud", "Level", "Mode", "Slow", "Speed").forEach(player::clicks);
        player.does("key ctrl+a type 1,5\n");
        player.sees("How hard.", "It must be a number");
        player.clicks("Speed");
        player.does("key ctrl+a type 1.5\n");
        player.clicks("Your name");
        player.types("a \"b\" # \\\n");
        player.clicks("Add an entry");
        player.clicks("1.");
        player.types("Ann\n");
        Await.value("the file", () -> Io.read(file), text -> text.contains("Ann"));
        assertThat(Io.read(file))
                .contains(
                        "loud = true", "level = 5", "speed = 1.5", "name = \"a \\\"b\\\" # \\\\\"", "mode = \"SLOW\"");

        String broken = Io.read(file).replace("level = 5", "level = “5”");
        Io.write(file, broken);
        player.sees("settings/tuned.toml", "straight quotes");
        player.clicks("Loud");
        Await.value(
                "the change",
                () -> witness.game().ctl("settings", "tuned").toString(),
                rows -> rows.contains("\"value\":false"));
        witness.game().process().finish().orFail();
        assertThat(Io.read(file)).isEqualTo(broken);
    }

    @Test
    void aSettingThatStopsItsModCanBeReset(Rig rig) {
        rig.add(ModSource.of("frail")
                .with("public record Config(boolean fatal) {} Setting<Config> config;")
                .onStart("config = settings.bind(new Config(false));")
                .onFrame("if (config.get().fatal()) throw new Error();"));
        Witness witness = Witness.play(rig, "x11");
        witness.open("Mods frail Settings");

        witness.player().clicks("Fatal");
        witness.player().clicks("Reset its settings");
        witness.player().seesNo("Reset its settings");
        witness.player().clicks("Reload");

        witness.player().finds("Fatal");
        assertThat(witness.game().mod("frail").code()).isEqualTo("running");
        assertThat(rig.home().resolve("removed/frail.toml")).content().contains("fatal = true");
    }

    @Test
    void itShowsAModsHooksTimeLogAndLastFault(Rig rig) {
        for (String id : List.of("slow", "quick")) {
            rig.add(
                    ModSource.of(id)
                            .with("public interface Clear { void call(int mask); }")
                            .onStart("log.info(\"hello from " + id
                                    + "\"); hooks.around(symbols.in(\"libGL.so.1\").function(\"glClear\", Clear.class), next -> mask -> {"
                                    + (id.equals("slow")
                                            ? "for (long end = System.nanoTime() + 10_000_000; System.nanoTime() < end; );"
                                            : "")
                                    + "next.call(mask); });")
                            .onStart(
                                    "input.hotkey(KeyBinding.parse(\"K\"), () -> { throw new IllegalStateException(\"oops\"); });"));
        }
        Witness witness = Witness.play(rig, "x11");
        Player player = witness.player();
        DoubleSupplier millis = () ->
                Double.parseDouble(player.sees("Time per frame").replaceAll("(?s).*Time per frame: (\\S+) ms.*", "$1"));

        witness.open("Mods quick Hooks");
        player.sees("glClear", "\nslow\n");
        // The game clears twice a frame. Quick is entered first, and is not charged for what is under it.
        witness.open("Mods slow Activity");
        Await.value("its time", millis::getAsDouble, time -> time >= 19);
        witness.open("Mods quick Activity");
        Await.value("its own time", millis::getAsDouble, time -> time > 0 && time < 10);
        assertThat(player.reads()).contains("hello from quick").doesNotContain("hello from slow");

        player.does("key k");
        witness.game().awaitMod("quick", "threw");
        player.clicks("Reload");
        player.sees(
                "Running\nVersion", "Last fault: it failed in a hotkey (IllegalStateException: oops), at Main.java:");
    }

    @Test
    void theOverlayCannotSwitchItselfOff(Rig rig) {
        Witness witness = Witness.play(rig, "x11");
        Player player = witness.player();
        for (String part : List.of("overlay", "settings", "x11")) {
            witness.open("Mods dev.hotgraft." + part);
            player.clicks("Disable");
            assertThat(player.sees("cannot be switched off from here")).doesNotContain("anyway");
        }

        player.clicks("Console");
        player.finds("Command");
        player.types("status\n");
        player.sees("bufferSize");
        player.types("disable dev.hotgraft.opengl\nnonsense\necho \"open\n");
        player.sees("cannot be switched off from here", "There is no command \"nonsense\"", "Check its quotes");
        assertThat(witness.game().ctl("parts").toString()).doesNotContain("disabled");
    }

    @Test
    void symbolsAreListedAndFilteredAndStatusShowsHealthAndTheLog(Rig rig) {
        rig.add(ModSource.of("where").onStart("log.info(\"0x\" + Long.toHexString(symbols.address(\"XNextEvent\")));"));
        Witness witness = Witness.play(rig, "x11");
        Player player = witness.player();
        String address = rig.said("where").getFirst();
        witness.open("Symbols");

        String count = player.sees("functions and variables").replaceAll("(?s).*\\n([\\d,]+) functions.*", "$1");
        assertThat(Integer.parseInt(count.replace(",", ""))).isGreaterThan(50_000);
        player.clicks("Search by name, or by an address that begins with 0x");
        player.types("xnext EVENT");
        player.sees("\nXNextEvent\n" + address + "\nFunction\nlibX11");

        witness.game().ctl("disable", "dev.hotgraft.sdl2");
        player.clicks("Status");
        player.sees(
                Witness.GAME,
                "Frames\n",
                "Buffer size\n1200x680",
                "Hotgraft SDL2\nIt is switched off",
                "where: " + address);
    }

    @Test
    void toastsTellOfLoadsUpdatesAndFailuresAndThenGo(Rig rig) {
        Path update = rig.build(ModSource.of("news").version("1.1.0"));
        Path broken = rig.build(
                ModSource.of("news").version("1.2.0").onStart("if (true) throw new Error(\"100% ##broken\");"));

        Witness witness = Witness.playAsIs(rig, "x11");

        rig.add(ModSource.of("news"));
        witness.player().sees("News 1.0.0 has loaded.");
        rig.add(update);
        witness.player().sees("News was updated to 1.1.0.");
        rig.add(broken);
        witness.player().sees("its update (1.2.0) did not start", "100% ##broken");

        Await.value("a clear screen", witness.player()::reads, String::isBlank);
        assertThat(witness.player().screenshot().count(0x336699)).isEqualTo(1200 * 680 - 300 * 300);
    }
}
