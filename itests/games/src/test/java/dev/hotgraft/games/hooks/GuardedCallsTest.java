package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A mod's own calls, its reads and writes, and what it hands to the game. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class GuardedCallsTest {

    @Test
    void whatGoesWrongInACallComesBackWithTheGamesText(Rig rig) {
        rig.add(Arena.mod("caller", """
                hooks.around(one("fail"), next -> how -> { try { return next.call(how); } finally { passed++; } });
                onCue(1, () -> {
                    for (long how = 1; how <= 6; how++) { long which = how; attempt(() -> one("fail_below").invoker().call(which)); }
                    attempt(() -> symbols.functionAt(4096, One.class).invoker().call(0));
                    log.info("passed " + passed);
                    for (int again = 0; again < 2; again++) attempt(() -> one("endless").invoker().call(0));
                });
                """).with("int passed;"));
        Game game =
                rig.runUnder(List.of("prlimit", "--core=0"), "--", Arena.of(rig).toString());

        assertThat(game.ask("call cue 1")).isEqualTo("1");

        assertThat(rig.said("caller"))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo(
                                        "GameException: The game threw (anonymous namespace)::SaveError in fail_below: the disk is full"),
                        line -> assertThat(line).endsWith("char const* in fail_below: plain text"),
                        line -> assertThat(line)
                                .contains(
                                        "crashed in fail_below: an access to the bad address 0x18 at "
                                                + Arena.place(rig),
                                        "(fail+0x"),
                        line -> assertThat(line).contains("a division by zero"),
                        line -> assertThat(line).contains("an illegal instruction"),
                        line -> assertThat(line).endsWith("std::out_of_range in fail_below: kept for later"),
                        line -> assertThat(line).contains("bad address 0x1000 at 0x1000"),
                        line -> assertThat(line).isEqualTo("passed 6"),
                        line -> assertThat(line).contains("crashed in endless: it ran out of stack"),
                        line -> assertThat(line).contains("ran out of stack"));
        Arena.assertAllRun(game);
        // The game's own crash stays its own, hooked or not.
        game.process().tell("call fail 3");
        assertThat(game.process().finish().status()).isEqualTo(rig.isWindows() ? 0xc0000005 & 0xff : 128 + 11);
    }

    @Test
    void viewsNestAndFollowPointersAndABadAddressThrows(Rig rig) {
        rig.add(Arena.mod("viewer", """
                Squad recruit = symbols.data("recruit", Squad.class), captain = recruit.leader();
                log.info(recruit.position().y() + " " + captain.name() + " " + captain.motto() + " " + captain.ammo(2) + " " + captain.leader() + " " + recruit.motto());
                captain.leader(recruit); captain.ammo(1, 7); recruit.motto("Hold");
                log.info(captain.leader().equals(recruit) + " " + captain.ammo(1) + " " + recruit.motto());
                attempt(() -> memory.view(0x7000_0000_0000L, Squad.class).ammo(0));
                attempt(() -> memory.view(8, Squad.class).motto());
                attempt(() -> memory.textAt(-1));
                attempt(() -> { memory.write(symbols.address("limit"), new byte[1]); return 0; });
                Squad nowhere = memory.view(4096, Squad.class);
                int caught = 0, total = 0;
                for (int i = 0; i < 300_000; i++) {
                    try { total += (i % 100_000 == 99_999 ? nowhere : captain).ammo(1); } catch (BadAddressException e) { caught++; }
                }
                log.info(caught + " " + total);
                """).with("""
                public interface Vector { @Offset(4) float y(); }
                public interface Squad {
                    @Offset(0) Vector position();
                    @Offset(16) @Pointer Squad leader(); @Offset(16) void leader(@Pointer Squad leader);
                    @Offset(24) @Pointer String motto(); @Offset(24) void motto(@Pointer String motto);
                    @Offset(32) String name();
                    @Offset(value = 44, stride = 4) int ammo(int kind); @Offset(value = 44, stride = 4) void ammo(int kind, int count);
                }
                """));
        Arena.play(rig);

        List<String> said = rig.said("viewer");
        assertThat(said)
                .startsWith("5.0 Captain Onward 30 null null", "true 7 Hold")
                .endsWith("3 " + 7 * 299_997);
        assertThat(said.subList(2, 6)).allMatch(line -> line.startsWith("BadAddressException: The game has no memory"));
    }

    @Test
    void callbacksAndLastingMemoryOutliveTheirMod(Rig rig) {
        IntFunction<ModSource> version = number -> Arena.mod("giver", """
                long callback = hooks.callback("scale", One.class, value -> value * %d);
                Word runs = memory.view(memory.lasting("runs", 8), Word.class);
                runs.set(runs.get() + 1);
                if (runs.get() == 1) {
                    symbols.data("handed_callback", Word.class).set(callback);
                    symbols.data("handed_text", Word.class).set(memory.lastingText("still here"));
                }
                log.info(runs.get() + " " + one("call_back").invoker().call(2));
                """.formatted(number))
                .with("public interface Word { @Offset(0) long get(); @Offset(0) void set(long value); }");
        rig.add(version.apply(10));
        Game game = Arena.play(rig);
        assertThat(game.ask("call call_back 3")).isEqualTo("30");

        rig.add(version.apply(100));
        game.ctl("reload");
        assertThat(game.ask("call call_back 3")).isEqualTo("300");
        assertThat(rig.said("giver")).containsExactly("1 20", "2 200");

        game.ctl("reload", "dev.hotgraft.hooks");
        game.awaitMod("giver", "running");
        assertThat(game.ask("call call_back 3")).isEqualTo("300");

        game.ctl("disable", "giver");
        game.ctl("jvm");
        assertThat(List.of(game.ask("call call_back 3"), game.ask("handed"))).containsExactly("0", "still here");
    }

    @Test
    void valuesAreReleasedAtTheEndOfTheFrameWhateverHappenedUnlessKept(Rig rig) {
        Arena.tickByProfile(rig);
        rig.add(Arena.mod("borrower", "").with("""
                public interface Word { @Offset(0) long first(); @Offset(8) long second(); }
                int frames; Block brief, kept; Word view;
                """).onFrame("""
                switch (++frames) {
                    case 1 -> {
                        brief = values.text("brief"); kept = values.text("kept").keep(); view = values.allocate(8).view(Word.class);
                        values.adopt("first", name -> log.info("released " + name));
                        values.adopt("held", name -> log.info("released " + name)).keep();
                        frame.atEnd(() -> log.info("at the end: " + brief.text()));
                        attempt(view::second);
                    }
                    case 2 -> { attempt(brief::address); attempt(view::first); log.info(kept.text()); }
                    case 3 -> { values.adopt("last", name -> log.info("released " + name)); throw new IllegalStateException(); }
                    default -> {}
                }
                """));
        Game game = Arena.play(rig);

        game.awaitMod("borrower", "threw");
        Await.value("no values", () -> game.status("values").getAsInt(), count -> count == 0);

        List<String> said = rig.said("borrower");
        assertThat(said.getFirst()).contains("outside its block of 8 bytes");
        assertThat(said.subList(1, 3)).containsExactly("at the end: brief", "released first");
        assertThat(said.subList(3, 5)).allMatch(line -> line.contains("has been released"));
        assertThat(said.subList(5, said.size()))
                .containsExactlyInAnyOrder("kept", "Failed during a frame", "released last", "released held");
    }

    @Test
    void aValueOfAHandlerOnAnotherThreadOutlastsFramesUntilItsCallReturns(Rig rig) {
        Arena.tickByProfile(rig);
        rig.add(Arena.mod("slow", """
                hooks.once().before(two("sum"), call -> {
                    Block text = values.text("mine");
                    for (int until = frames + 5; frames < until; ) Thread.onSpinWait();
                    log.info(text.text());
                });
                new Thread(() -> attempt(() -> values.allocate(1))).start();
                """).with("volatile int frames;").onFrame("frames++;"));
        Game game = Arena.play(rig);
        rig.awaitLog("WrongThreadException");

        game.ask("workers sum 1");

        rig.awaitLog("slow: mine");
        Await.value("no values", () -> game.status("values").getAsInt(), count -> count == 0);
    }
}
