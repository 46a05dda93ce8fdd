package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.stream.IntStream;

/** A hooked call, against a bare upcall that makes a bare downcall in the same JVM, and against .NET. */
final class HookCost {

    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 21;

    private HookCost() {}

    static List<Row> measure(Rig rig) {
        rig.add(baseline());
        rig.add(passingOn("single", "work_one"));
        IntStream.range(0, 8).forEach(number -> rig.add(passingOn("link" + number, "work_eight")));
        rig.add(withoutNext());
        Child peer = DotNet.start(rig);
        Game game = rig.run("--", Benchmarks.game(rig).toString());
        Benchmarks.requireAllRunning(game);

        Samples nanos = new Samples();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (String path : List.of("plain", "bare", "one", "eight", "before", "counted", "filtered")) {
                nanos.add(round < 0 ? "warm-up" : path, Samples.ask(game.process(), path));
            }
            for (String path : List.of("plain", "crossing", "eight")) {
                nanos.add(round < 0 ? "warm-up" : "peer " + path, Samples.ask(peer, path));
            }
        }
        Benchmarks.requireAllRunning(game);
        double crossing = nanos.median("peer crossing") - nanos.median("peer plain");
        return List.of(
                Row.of("around, one mod / bare FFM round trip", nanos.median("one"), "ns", nanos.median("bare"), 1.5),
                Row.of(
                        "around, eight mods / bare FFM round trip",
                        nanos.median("eight"),
                        "ns",
                        nanos.median("bare"),
                        2.0),
                Row.of(
                        "around, eight mods / eight chained .NET hooks",
                        nanos.median("eight"),
                        "ns",
                        nanos.median("peer eight"),
                        0.5),
                Row.of(
                        "before, one mod / bare FFM round trip",
                        nanos.median("before"),
                        "ns",
                        nanos.median("bare"),
                        null),
                Row.of(
                        "added by a counted call / a .NET crossing",
                        nanos.median("counted") - nanos.median("plain"),
                        "ns",
                        crossing,
                        0.5),
                Row.of(
                        "added by a filtered-out call / a .NET crossing",
                        nanos.median("filtered") - nanos.median("plain"),
                        "ns",
                        crossing,
                        0.5));
    }

    private static ModSource passingOn(String id, String function) {
        return ModSource.of(id)
                .with("public interface Work { int call(int left, int right); } long calls;")
                .onStart("hooks.around(symbols.function(\"" + function
                        + "\", Work.class), next -> (a, b) -> { calls++; return next.call(a, b); });");
    }

    private static ModSource withoutNext() {
        return ModSource.of("observer")
                .with("public interface Work { int call(int left, int right); } long total;")
                .onStart("""
        hooks.before(symbols.function("work_before", Work.class), call -> total += call.argument(1).asInt());
        hooks.count(symbols.function("work_counted", Work.class));
        hooks.when(1, 7).before(symbols.function("work_filtered", Work.class), call -> total++);
        """);
    }

    private static ModSource baseline() {
        return ModSource.of("bare")
                .withType("bare.RoundTrip", """
                        import java.lang.foreign.*;
                        import java.lang.invoke.*;
                        class RoundTrip {
                            static final FunctionDescriptor WORK = FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_INT, ValueLayout.JAVA_INT);
                            static final MethodHandle ORIGINAL = Linker.nativeLinker().downcallHandle(MemorySegment.ofAddress(Main.original), WORK);
                            static int call(int a, int b) {
                                try { return (int) ORIGINAL.invokeExact(a, b); } catch (Throwable e) { return 0; }
                            }
                            static long stub() throws Exception {
                                MethodHandle call = MethodHandles.lookup().findStatic(RoundTrip.class, "call", WORK.toMethodType());
                                return Linker.nativeLinker().upcallStub(call, WORK, Arena.global()).address();
                            }
                        }
                        """)
                .with("public interface Slot { @Offset(0) void set(@Pointer long value); } static long original;")
                .onStart(
                        "original = symbols.address(\"work_bare\"); symbols.data(\"round_trip\", Slot.class).set(RoundTrip.stub());");
    }
}
