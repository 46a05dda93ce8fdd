package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Where a hook can go. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class HookPlacesTest {

    @Test
    void aHookBetweenACompareAndItsBranchChangesNothingUnlessItSetsAFlag(Rig rig) {
        rig.add(Arena.mod("probe", """
                hooks.at(symbols.address("less_branch"), cpu -> {
                    if (cpu.get(FIRST) == 9) cpu.set(Registers.Flag.SIGN, !cpu.get(Registers.Flag.SIGN));
                });
                """));
        Game game = Arena.play(rig);

        assertThat(Stream.of("1 2", "2 1", "2 2", "9 1").map(pair -> game.ask("call less " + pair)))
                .containsExactly("1", "0", "0", "1");
        assertThat(game.ask("bytes less_branch")).startsWith("e9");
    }

    @Test
    void aHookInsideAFunctionChangesWhatItIsToldToAndNothingElse(Rig rig) {
        rig.add(Arena.mod("inside", """
                hooks.at(symbols.address("local_ready"), cpu -> {
                    Locals locals = cpu.stack(Locals.class);
                    log.info(locals.value() + " " + Long.toHexString(cpu.get(Registers.General.R13)) + " " + Math.IEEEremainder(7.5, 2) % 2);
                    if (locals.value() == 2) cpu.jumpTo(symbols.address("local_failed"));
                    locals.value(locals.value() + 100);
                    cpu.set(Registers.General.RCX, cpu.get(Registers.General.RCX) + 20);
                    cpu.setDouble(3, 0, 3);
                    if (locals.value() == 103) throw new IllegalStateException();
                });
                """)
                .with("public interface Locals { @Offset(0) long value(); @Offset(0) void value(long value); }"));
        Game game = Arena.play(rig);

        assertThat(game.ask("call with_local 1")).isEqualTo("124");
        assertThat(rig.said("inside")).containsExactly("1 10c -0.5");
        assertThat(game.ask("call with_local 2")).isEqualTo("-1");
        // The registers of a handler that throws are put back. What it wrote to memory stays.
        assertThat(game.ask("call with_local 3")).isEqualTo("103");
    }

    @Test
    void aHookCanStepOverItsInstructionThoughItsJumpLiesOverTheNext(Rig rig) {
        rig.add(
                Arena.mod(
                        "skipper",
                        "hooks.at(symbols.address(\"less_branch\"), cpu -> cpu.jumpTo(symbols.address(\"less_branch\") + 2));"));

        assertThat(Arena.play(rig).ask("call less 1 2")).isEqualTo("0");
    }

    @Test
    void hooksAndPatchesStayManageableAfterTheGameIsUpdatedOnDisk(Rig rig) throws IOException {
        Path copy = Files.copy(
                Arena.of(rig), rig.folder().resolve(Arena.of(rig).getFileName()), StandardCopyOption.COPY_ATTRIBUTES);
        String plugin = rig.isWindows() ? "plugin.dll" : "plugins";
        Files.createSymbolicLink(rig.folder().resolve(plugin), Arena.of(rig).resolveSibling(plugin));
        rig.add(Arena.mod(
                "steady", "hooks.patch(symbols.address(\"limit\"), \"07\", \"09\"); hooks.constant(two(\"sum\"), 5);"));
        Game game = Arena.play(rig, copy);

        Files.copy(Programs.of(rig, "bare"), copy, StandardCopyOption.REPLACE_EXISTING);
        assertThat(game.ask("load")).isEqualTo("loaded");

        assertThat(game.ask("call sum 1 1")).isEqualTo("5");
        game.ctl("disable", "steady");
        assertThat(List.of(game.ask("call sum 1 1"), game.ask("call read_limit")))
                .containsExactly("2 in 1", "7");
    }

    @Test
    void anInstructionWithNoRoomForAJumpIsHookedByATrap(Rig rig) {
        rig.add(Arena.mod("tight", """
                hooks.at(symbols.address("count_to"), cpu -> cpu.set(FIRST, cpu.get(FIRST) + 1));
                hooks.at(symbols.address("cramped_ret"), cpu -> cpu.set(Registers.General.RAX, 8));
                attempt(() -> hooks.at(symbols.address("neighbour") + 1, cpu -> {}));
                """));
        Game game = Arena.play(rig);

        assertThat(game.ask("call count_to 5")).isEqualTo("6");
        assertThat(game.ask("call cramped_ret")).isEqualTo("8");
        assertThat(game.ask("call neighbour")).isEqualTo("42");
        assertThat(rig.said("tight").getFirst())
                .contains("neighbour+0x1", "in the middle of an instruction", "mov eax, 0x2a");
    }

    @Test
    void withNoMemoryNearbyAHookFailsCleanlyAndLaterOnesWork(Rig rig) {
        Path jar = rig.build(Arena.mod("late", "hooks.around(two(\"sum\"), next -> (a, b) -> next.call(a, b) + 10);"));
        Game game = Arena.play(rig);
        String code = game.ask("bytes sum");
        game.ask("crowd");
        rig.add(jar);

        assertThat(game.awaitMod("late", "threw").reason()).contains("sum cannot be hooked", "no free memory near it");
        assertThat(game.ask("bytes sum")).isEqualTo(code);

        game.ask("uncrowd");
        game.ctl("enable", "late");
        assertThat(game.ask("call sum 1 1")).isEqualTo("12 in 1");
    }

    @Test
    void anImportIsHookedEvenBeforeItsFirstCallAndTheJvmsOwnFunctionsOnlyThatWay(Rig rig) {
        rig.add(Arena.mod("imports", """
                hooks.after(symbols.imported(WINDOWS ? "_getpid" : "getpid", Group.class), call -> call.result().set(call.result().asInt() > 0 ? -5 : 0));
                hooks.when(0, 4242).around(symbols.imported("malloc", One.class), next -> size -> { log.info("malloc " + size); return next.call(size); });
                for (String name : List.of("malloc", "fflush")) attempt(() -> hooks.before(symbols.in(WINDOWS ? "ucrtbase.dll" : "libc.so").function(name, One.class), call -> {}));
                """).with("public interface Group { int call(); }"));
        Game game = Arena.play(rig);

        assertThat(List.of(game.ask("call has_process_id"), game.ask("call has_process_id")))
                .containsOnly("-5");
        assertThat(game.ask("call allocate 4242")).isEqualTo("1");
        assertThat(rig.said("imports").subList(0, 2))
                .allMatch(line -> line.contains("Java itself depends on") && line.contains("symbols.imported"));
        assertThat(rig.said("imports")).endsWith("malloc 4242");
        game.ctl("disable", "imports");
        assertThat(game.ask("call has_process_id")).isEqualTo("1");
    }

    @Test
    void aMethodIsHookedForAClassOrForOneObjectAndNoCodeChanges(Rig rig) {
        Game game = Arena.play(rig);
        String damage = "bytes _ZN4game7Monster6damageE" + (rig.isWindows() ? "x" : "l");
        List<String> untouched = List.of(game.ask(damage), game.ask("vptr"));
        rig.add(Arena.mod("single", """
                Vtable first = symbols.vtableOf(memory.pointerAt(symbols.address("actors")));
                log.info(first.className() + " " + first.length());
                hooks.around(first.method(2, Two.class), next -> (self, amount) -> next.call(self, amount) + 1000);
                """));
        game.ctl("reload");
        assertThat(game.ask("damage")).isEqualTo("1002 2 100");
        assertThat(game.ask("initial")).isEqualTo("78 N4game7MonsterE");

        rig.add(Arena.mod("whole", """
                hooks.around(symbols.vtable("game::Monster").method(2, Two.class), next -> (self, amount) -> next.call(self, amount * 10));
                hooks.after(symbols.vtable("game::Monster", 24).method(0, One.class), call -> {
                    call.result().set(call.result().asLong() + call.argument(0).asLong() - memory.pointerAt(symbols.address("actors")));
                });
                """));
        game.ctl("reload");
        assertThat(game.ask("damage")).isEqualTo("1020 20 100");
        assertThat(game.ask("initial")).startsWith("102 ");
        assertThat(game.ask(damage)).isEqualTo(untouched.getFirst());
        assertThat(rig.said("single")).containsExactly("game::Monster 7");

        game.ctl("disable", "single");
        assertThat(game.ask("damage")).isEqualTo("20 20 100");
        assertThat(game.ask("vptr")).isEqualTo(untouched.getLast());
        game.ctl("enable", "single");
        game.ask("rebuild");
        game.ctl("disable", "single");
        assertThat(game.ask("damage")).isEqualTo("100 20 100");
    }

    @Test
    void aPatchChecksItsBytesRefusesOverlapsAndGoesWithItsMod(Rig rig) {
        rig.add(Arena.mod("a", """
                hooks.patch(symbols.address("less_branch"), "7C ??", "7f ??");
                hooks.patch(symbols.address("limit"), "07", "09");
                hooks.count(one("opens_with_load"));
                attempt(() -> hooks.patch(symbols.address("neighbour"), "B8 2B", "90 90"));
                attempt(() -> hooks.patch(symbols.address("neighbour"), "B8", "90 90"));
                attempt(() -> hooks.patch(symbols.address("neighbour"), "B8 2", "90 9"));
                """));
        rig.add(Arena.mod("b", "hooks.patch(symbols.address(\"less_branch\") + 1, \"??\", \"00\");"));
        rig.add(Arena.mod("c", "hooks.count(two(\"less\"));"));
        rig.add(Arena.mod("d", "hooks.patch(symbols.address(\"opens_with_load\"), \"48\", \"C3\");"));
        Game game = Arena.play(rig);

        assertThat(List.of(game.ask("call less 2 1"), game.ask("call read_limit")))
                .containsExactly("1", "9");
        assertThat(List.of(game.ask("permissions less"), game.ask("permissions limit")))
                .containsExactly("r-xp", "r--p");
        assertThat(rig.said("a"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("cannot be patched: its bytes are B8 2A"),
                        line -> assertThat(line).contains("as many bytes as it expects"),
                        line -> assertThat(line).contains("pairs of hex digits"));
        assertThat(game.mod("b").reason()).containsPattern("patch of .* by b overlaps the patch of .* by a");
        assertThat(game.mod("c").reason()).containsPattern("hook on less by c overlaps the patch of .* by a");
        assertThat(game.mod("d").reason()).contains("by d overlaps the hook on opens_with_load by a");

        game.ctl("reload", "a");
        assertThat(game.ask("call read_limit")).isEqualTo("9");
        game.ctl("disable", "a");
        assertThat(List.of(game.ask("call less 2 1"), game.ask("call read_limit")))
                .containsExactly("0", "7");
    }

    @Test
    void aHookWaitsForItsLibraryAndComesBackWithIt(Rig rig) {
        rig.add(Arena.mod("patient", """
                GameFunction<One> scale = symbols.whenLoaded(PLUGIN).function("plugin_scale", One.class);
                hooks.around(scale, next -> value -> next.call(value) + 1);
                CallCounter calls = hooks.count(scale);
                hooks.patch(symbols.whenLoaded(PLUGIN).matching("B8 ^ 37 13 00 00 C3"), "37 13", "05 00");
                onCue(1, () -> { log.info("" + calls.calls()); attempt(() -> scale.invoker().call(1)); });
                """));
        rig.add(Arena.mod("mistaken", "hooks.count(symbols.whenLoaded(PLUGIN).function(\"plugin_scal\", One.class));"));
        Game game = Arena.play(rig);
        Arena.assertAllRun(game);

        for (int round = 0; round < 3; round++) {
            game.ask("load");
            assertThat(game.ask("call plugin_scale 2")).isEqualTo("21");
            assertThat(game.ask("call plugin_version")).isEqualTo("5");
            game.ask("unload");
        }
        game.ask("call cue 1");

        assertThat(rig.said("patient").getFirst()).isEqualTo("3");
        assertThat(rig.said("patient").getLast()).contains(Programs.plugin(rig) + ", which the game has not loaded");
        assertThat(game.awaitMod("mistaken", "threw").reason()).contains("plugin_scal,");
        game.ctl("disable", "patient");
        game.ask("load");
        assertThat(game.ask("call plugin_scale 2")).isEqualTo("20");
    }
}
