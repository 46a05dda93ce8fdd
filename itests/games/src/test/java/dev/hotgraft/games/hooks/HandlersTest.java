package dev.hotgraft.games.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a hook can do with a call. */
@Tag("hooks")
@ExtendWith(GameExtension.class)
class HandlersTest {

    private static final String STRUCTS = """
            public record Pair(int first, int second) {}
            public record Vector(float x, float y, float z) {}
            public record Mixed(double weight, byte kind, short count) {}
            public record Box(Vector low, Vector high, long id) {}
            public interface OnPair { ABI Pair call(Pair value, double by); }
            public interface OnVector { ABI Vector call(Vector value, float by); }
            public interface OnMixed { ABI Mixed call(Mixed value, int by); }
            public interface OnBox { ABI Box call(Box value, long a, long b, Mixed c, Mixed d, Mixed e, Mixed f, float g); }
            """;

    @Test
    void beforeAfterAndAroundNestByPriorityAndThenById(Rig rig) {
        rig.add(Arena.mod("a", """
                hooks.after(two("sum"), call -> { log.info("after " + call.argument(0).asLong()); call.result().set(call.result().asLong() * 2); });
                hooks.priority(-1).before(two("sum"), call -> {
                    log.info("last " + call.argument(0).asLong() + " " + symbols.describe(call.caller()).startsWith("arena"));
                    if (call.argument(1).asLong() == 0) call.result().set(-7);
                });
                onCue(1, () -> log.info(hooks.original(two("sum")).call(1, 1) + " " + two("sum").invoker().call(1, 1)));
                """));
        rig.add(Arena.mod(
                "b", "hooks.before(two(\"sum\"), call -> call.argument(0).set(call.argument(0).asLong() + 5));"));
        rig.add(Arena.mod("z", "hooks.priority(3).around(two(\"sum\"), next -> (a, b) -> next.call(a * 10, b) + 1);"));
        Game game = Arena.play(rig);

        assertThat(game.ask("call sum 1 2")).isEqualTo("35 in 1");
        assertThat(rig.said("a")).containsExactly("last 15 true", "after 10");
        assertThat(game.ask("call sum 1 0")).isEqualTo("-13");
        game.ask("call cue 1");
        assertThat(rig.said("a")).endsWith("2 33");
    }

    @Test
    void aOneShotHookServesOneCallOfManyThreadsAndATimeoutEndsOneThatGotNone(Rig rig) {
        rig.add(Arena.mod("brief", """
                java.time.Duration never = java.time.Duration.ofHours(1), soon = java.time.Duration.ofMillis(50);
                hooks.once().timeout(never, () -> log.info("wrong")).around(two("sum"), next -> (a, b) -> next.call(a, b) + 1000000);
                hooks.after(two("sum"), call -> call.result().set(call.result().asLong() + 1));
                hooks.once().timeout(soon, () -> log.info("timed out")).constant(one("neighbour"), 1);
                hooks.once().when(0, 2).constant(one("opens_with_load"), 1);
                """));
        Game game = Arena.play(rig);

        assertThat(game.ask("repeat sum 4")).isEqualTo("" + (4 * 250_000 + 1_000_000));
        assertThat(Stream.of(1, 2, 2).map(value -> game.ask("call opens_with_load " + value)))
                .containsExactly("12", "1", "13");
        rig.awaitLog("timed out");
        assertThat(game.ask("bytes neighbour")).startsWith("b82a");
        assertThat(rig.said("brief")).containsExactly("timed out");
    }

    @Test
    void countsConstantsAndFiltersNeedNoJava(Rig rig) {
        rig.add(Arena.mod("quiet", """
                CallCounter all = hooks.count(two("sum")), odd = hooks.when(0, 1, 3).count(two("sum"));
                hooks.when(0, 2).when(1, 0).constant(two("sum"), 1000);
                hooks.when(0, 1L << 40).before(two("sum"), call -> log.info("large"));
                hooks.when(6, -1).constant(symbols.function("seventh", Seven.class), 5);
                hooks.when(1, 200).constant(symbols.function("less", Narrow.class), true);
                onCue(1, () -> log.info(all.calls() + " " + odd.calls()));
                attempt(() -> hooks.when(1, 256).count(symbols.function("less", Narrow.class)));
                attempt(() -> hooks.when(2, 0).count(two("sum")));
                """).with("""
                public interface Seven { long call(long a, long b, long c, long d, long e, long f, int g); }
                public interface Narrow { boolean call(long left, byte right); }
                """));
        Game game = Arena.play(rig);

        assertThat(game.ask("repeat sum 4")).isEqualTo("" + 100_000 * (1 + 1000 + 3));
        game.ask("call cue 1");
        assertThat(game.ask("call sum 2 1")).isEqualTo("3 in 1");
        assertThat(game.ask("call sum 1099511627776 1")).isEqualTo("1099511627777 in 1");
        assertThat(List.of(game.ask("call seventh 0 0 0 0 0 0 -1"), game.ask("call seventh 0 0 0 0 0 0 2")))
                .containsExactly("5", "2 in 1");
        assertThat(List.of(game.ask("call less 500 200"), game.ask("call less 500 201")))
                .containsExactly("1", "0");
        assertThat(rig.said("quiet").subList(2, 4)).containsExactly("400000 200000", "large");
        assertThat(rig.said("quiet").get(0)).contains("is byte, which is never 256");
        assertThat(rig.said("quiet").get(1)).contains("Argument 2 of Two does not exist");
    }

    @ParameterizedTest
    @CsvSource({"sysv_, @Convention(Convention.Abi.SYSTEM_V)", "ms_, @Convention(Convention.Abi.MICROSOFT)"})
    void structsPassByValueInEitherConvention(String prefix, String convention, Rig rig) {
        rig.add(Arena.mod("structs", """
                var pair = symbols.function("%1$spair", OnPair.class);
                var vector = symbols.function("%1$svector", OnVector.class);
                var mixed = symbols.function("%1$smixed", OnMixed.class);
                var box = symbols.function("%1$sbox", OnBox.class);
                Mixed m = new Mixed(1.5, (byte) 'a', (short) 9);
                Vector v = new Vector(1, 2, 3);
                log.info(pair.invoker().call(new Pair(1, 2), 10) + " " + vector.invoker().call(v, 2) + " " + mixed.invoker().call(m, 4));
                log.info("" + box.invoker().call(new Box(v, new Vector(4, 5, 6), 7), 10, 20, m, m, m, m, 0.5f));
                hooks.around(pair, next -> (p, by) -> next.call(new Pair(p.second(), p.first()), by + 1));
                hooks.before(vector, call -> call.argument(0).set(new Vector(0, 0, call.argument(0).as(Vector.class).z() + 1)));
                hooks.after(mixed, call -> { Mixed r = call.result().as(Mixed.class); call.result().set(new Mixed(-r.weight(), r.kind(), (short) 1)); });
                hooks.around(box, next -> (value, a, b, c, d, e, f, g) -> {
                    Box r = next.call(value, a, b, c, d, e, new Mixed(0, (byte) 0, (short) (f.count() + 1)), g * 2);
                    return new Box(r.low(), r.high(), -r.id());
                });
                """.formatted(prefix)).with(STRUCTS.replace("ABI", convention)));
        assertThat(rig.startAlone(Arena.of(rig)).ask(prefix)).isEqualTo("20 1, 2 4 6, 6 b 8, 6 1.5 1437");

        assertThat(Arena.play(rig).ask(prefix)).isEqualTo("11 2, 0 0 8, -6 b 1, 6 2 -1439");
        assertThat(rig.said("structs"))
                .containsExactly(
                        "Pair[first=20, second=1] Vector[x=2.0, y=4.0, z=6.0] Mixed[weight=6.0, kind=98, count=8]",
                        "Box[low=Vector[x=4.0, y=5.0, z=6.0], high=Vector[x=1.5, y=0.0, z=0.0], id=82]");
    }

    @Test
    void stringsViewsAndUndeclaredArgumentsPass(Rig rig) {
        rig.add(Arena.mod("words", """
                var greet = symbols.function("greet", Greet.class);
                Squad captain = symbols.data("captain", Squad.class);
                log.info(greet.invoker().call("Zoë", captain) + ", " + greet.invoker().call(null, captain));
                log.info("" + symbols.function("ms_method", Method.class).invoker().call(captain, 4));
                hooks.around(greet, next -> (name, squad) -> name.equals("same") ? next.call(name, squad) : next.call(name + "ß", squad.leader()) + "!");
                hooks.before(symbols.function("last_word", Untyped.class), call -> call.argument(0).set("a longer text than before"));
                hooks.around(symbols.function("format", Format.class), next -> pattern -> next.call("<" + pattern + ">"));
                """).with("""
                public record Pair(int first, int second) {}
                public interface Squad { @Offset(16) @Pointer Squad leader(); }
                public interface Greet { String call(String name, Squad squad); }
                public interface Format { @Variadic String call(String pattern); }
                public interface Method { @Convention(Convention.Abi.MICROSOFT_METHOD) Pair call(Squad self, int value); }
                """));
        Game game = Arena.play(rig);

        assertThat(rig.said("words"))
                .containsExactly("Hello Zoë of Captain, Hello nobody of Captain", "Pair[first=10, second=4]");
        assertThat(game.ask("greet same")).isEqualTo("Hello same of Recruit");
        assertThat(game.ask("greet Å")).isEqualTo("Hello Åß of Captain!");
        assertThat(game.ask("last-word")).isEqualTo("before");
        assertThat(game.ask("format")).isEqualTo("<1 2 3 4 5 6 7 eight 9.5>");
    }

    @Test
    void aHandlerThatThrowsLeavesNoTraceInTheCall(Rig rig) {
        rig.add(Arena.mod(
                "early",
                "hooks.before(two(\"sum\"), call -> { call.argument(0).set(50); call.skip(); throw new Error(); });"));
        rig.add(Arena.mod("late", "hooks.after(two(\"sum\"), call -> { call.result().set(50); throw new Error(); });"));
        rig.add(Arena.mod("sound", "hooks.around(two(\"sum\"), next -> (a, b) -> next.call(a, b) + 10);"));
        Game game = Arena.play(rig);

        assertThat(game.ask("call sum 1 1")).isEqualTo("12 in 1");
        assertThat(game.awaitMod("early", "threw").reason()).contains("in its hook on sum");
        assertThat(game.awaitMod("late", "threw").state()).isEqualTo("faulted");
        assertThat(game.mod("sound").state()).isEqualTo("active");
    }
}
