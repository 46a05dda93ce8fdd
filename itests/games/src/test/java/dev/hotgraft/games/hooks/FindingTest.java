package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Picture;
import dev.hotgraft.testkit.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Finding things in a running game, with and without names. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class FindingTest {
    private static Path stripped(Rig rig) {
        return Programs.of(rig, "stripped");
    }

    /** From the stripped game's twin, which has its names. */
    private static long addressOf(Rig rig, String name) {
        String listed = rig.hotgraft(
                        "symbols", "--json", Programs.of(rig, "bare").toString(), name)
                .orFail()
                .out();
        return JsonParser.parseString(listed)
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject()
                .get("address")
                .getAsLong();
    }

    @Test
    void cxxNamesAreFoundAsTheSourceHasThem(Rig rig) {
        rig.add(Arena.mod("names", """
                long monster = memory.pointerAt(symbols.address("actors"));
                attempt(() -> one("game::Monster::roar").invoker().call(monster));
                attempt(() -> two("game::Monster::heal( int )").invoker().call(monster, 1));
                attempt(() -> one("game::Monster::heal"));
                attempt(() -> one("game::Monster::hea"));
                attempt(() -> symbols.functions("game::Monster::heal").size());
                """));
        Arena.play(rig);

        assertThat(rig.said("names"))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("77000"),
                        line -> assertThat(line).isEqualTo("78"),
                        line -> assertThat(line)
                                .contains("Ambiguous", "game::Monster::heal(int)", "game::Monster::heal(double)"),
                        line -> assertThat(line).startsWith("MissingSymbolException"),
                        line -> assertThat(line).isEqualTo("2"));
    }

    @Test
    void aStrippedGameIsSearchedBySignatureStringAndClassAsItWasBeforeAnyHook(Rig rig) {
        rig.add(Arena.mod("a", """
                hooks.constant(symbols.matching("B8 2A 00 00 00 C3 48 8B 05").function(One.class), 7);
                """));
        rig.add(Arena.mod("b", """
                Search answer = symbols.matching("b82a000000c3 48 8b 05"), absent = symbols.matching("F4 F4 F4 F4 F4 13 37"), common = symbols.matching("C3");
                attempt(() -> answer.function(One.class).invoker().call(0));
                attempt(() -> symbols.matching("83 3D [?? ?? ?? ?? 0B] 0F 94 C0").data(Word.class).get());
                attempt(() -> symbols.matching("0F B6 C0 C3 ^ E8 0? 00 00 00 48 01 ??").function(One.class).invoker().call(1));
                attempt(() -> absent.or(common).or(answer).address() == answer.address());
                attempt(absent::address);
                attempt(common::address);
                attempt(() -> absent.all().size() + " " + (common.all().size() > 50));
                attempt(() -> symbols.mentioning("level called").function(One.class).invoker().call(1));
                attempt(() -> symbols.vtable("game::Barrel").method(2, Two.class).invoker().call(0, 6) / 100);
                attempt(() -> symbols.matching("48 8G"));
                """).with("public interface Word { @Offset(0) long get(); }"));
        Path cache = rig.home().resolve("cache/signatures/" + stripped(rig).getFileName() + ".properties");

        for (String cached : List.of("none", "whole", "stale")) {
            Arena.play(rig, stripped(rig)).process().finish();
            assertThat(rig.said("b"))
                    .as(cached)
                    .satisfiesExactly(
                            line -> assertThat(line).isEqualTo("7"),
                            line -> assertThat(line).isEqualTo("11"),
                            line -> assertThat(line).isEqualTo("6"),
                            line -> assertThat(line).isEqualTo("true"),
                            line -> assertThat(line)
                                    .contains(
                                            "MissingSymbolException",
                                            "F4 F4",
                                            stripped(rig).getFileName() + " does not have"),
                            line -> assertThat(line)
                                    .contains(
                                            "AmbiguousSymbolException",
                                            "places, such as " + stripped(rig).getFileName() + "+0x"),
                            line -> assertThat(line).isEqualTo("0 true"),
                            line -> assertThat(line).isEqualTo("32"),
                            line -> assertThat(line).isEqualTo("6"),
                            line -> assertThat(line).contains("has \"8G\" where a byte should be"));
            assertThat(Io.read(cache)).contains("b82a000000c3");
            if (cached.equals("whole")) {
                Io.write(cache, Io.read(cache).replaceAll("=\\[\\d+]", "=[4200]"));
            }
        }
    }

    @Test
    void aModWaitsForTheProfileOfItsBuild(Rig rig) {
        rig.add(Arena.mod("portable", """
                log.info(two("plus").invoker().call(2, 3) + " " + one("answer").invoker().call(0) + " " + symbols.data("boss", Squad.class).ammo()
                        + " " + symbols.offset("Actor.think") + " " + one("game::load").invoker().call(0));
                """)
                .with("public interface Squad { @Offset(named = \"Squad.ammo\", value = 4) int ammo(); }"));
        String body = """
                map = "names.csv"
                [functions]
                plus = 0x%x
                answer = "B8 2A 00 00 00 C3 48 8B 05"
                [data]
                boss = 0x%x
                [offsets]
                Squad.ammo = 44
                "Actor.think" = 3
                """.formatted(addressOf(rig, "sum"), addressOf(rig, "captain"));
        Path profile = rig.home().resolve("games/build.toml");
        Io.write(rig.home().resolve("games/names.csv"), """
                "Name","Location","Type","Namespace","Source"
                "load","%08x","Function","game","User Defined"
                "puts","External[00000010]","External Function","<EXTERNAL>","Imported"
                """.formatted(addressOf(rig, "load_level")));
        Io.write(profile, Arena.profileOf(Arena.of(rig)) + body);
        Game game = Arena.play(rig, stripped(rig));
        assertThat(game.mod("portable").reason())
                .contains(
                        "games/build.toml is for another build",
                        Arena.profileOf(stripped(rig)).strip());

        Io.write(profile, Arena.profileOf(stripped(rig)) + body.replace("[offsets]", "[offset]"));
        rig.awaitLog("games/build.toml has a mistake in line 8: there is no key \"offset\"");
        Io.write(profile, Arena.profileOf(stripped(rig)) + body);

        game.awaitMod("portable", "running");
        assertThat(rig.said("portable")).containsExactly("5 42 20 3 31");
        assertThat(game.ctl("where", "plus+0x2").toString()).contains("(plus+0x2)");
    }

    @Test
    void aModCarriesItsProfilesAndThoseInTheHomeComeFirst(Rig rig) {
        rig.add(Arena.mod("carrier", "log.info(symbols.offset(\"own\") + \" \" + symbols.offset(\"shared\"));")
                .withFile("games/arena.toml", Arena.profileOf(Arena.of(rig)) + "[offsets]\nown = 1\nshared = 2\n"));
        Io.write(rig.home().resolve("games/mine.toml"), Arena.profileOf(Arena.of(rig)) + "[offsets]\nshared = 3\n");

        Arena.play(rig);

        assertThat(rig.said("carrier")).containsExactly("1 3");
    }

    @Test
    void aNamedTickMakesTheLogicThreadTheGameThreadWhileAnotherDraws(Rig rig) {
        Path standIn = Programs.of(rig, "standin");
        Io.write(rig.home().resolve("games/standin.toml"), Arena.profileOf(standIn) + "tick = \"think\"\n");
        IntFunction<ModSource> painter = colour -> ModSource.of("painter")
                .implementing("Hud")
                .with(
                        "boolean told; public void draw(Canvas canvas) { canvas.fillRectangle(0, 0, 2000, 2000, 0xff000000 | "
                                + colour + "); }")
                .onFrame("""
                        if (!told && !Thread.currentThread().getName().equals("game main")) { told = true; log.info("on the logic thread"); }
                        if (told && Thread.currentThread().getName().equals("game main")) throw new IllegalStateException();
                        """);
        rig.add(painter.apply(0x123456));
        Game game = rig.run("--", standIn.toString());
        game.ask("logic");
        rig.awaitLog("on the logic thread");
        Supplier<Picture> screenshot = () -> {
            game.ctl("screenshot", "frame.png");
            return Picture.read(rig.folder().resolve("frame.png"));
        };

        assertThat(game.status("frameSource").getAsString()).isEqualTo("think");
        Await.value("the first colour", screenshot, picture -> picture.count(0x123456) > 0);
        rig.add(painter.apply(0x654321));
        Await.value("the second colour", screenshot, picture -> picture.count(0x654321) > 0);
        assertThat(rig.log()).doesNotContain("ERROR", "WARN");
    }
}
