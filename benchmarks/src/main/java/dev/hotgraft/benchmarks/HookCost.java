package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Game;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.stream.IntStream;

/** A hooked call, against a bare upcall that makes a bare downcall in the same JVM. */
final class HookCost {

    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 21;

    private HookCost() {}

    static List<Row> measure(Rig rig) {
        rig.add(baseline());
        rig.add(passingOn("single", "work_one"));
        IntStream.range(0, 8).forEach(number -> rig.add(passingOn("link" + number, "work_eight")));
        Game game = rig.run("--", Benchmarks.GAME);
        Benchmarks.requireAllRunning(game);

        Samples nanos = new Samples();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (String path : List.of("bare", "one", "eight")) {
                nanos.add(round < 0 ? "warm-up" : path, Samples.ask(game.process(), path));
            }
        }
        Benchmarks.requireAllRunning(game);
        return List.of(
                Row.of("around, one mod / bare FFM round trip", nanos.median("one"), "ns", nanos.median("bare"), 1.5),
                Row.of(
                        "around, eight mods / bare FFM round trip",
                        nanos.median("eight"),
                        "ns",
                        nanos.median("bare"),
                        2.0));
    }

    private static ModSource passingOn(String id, String function) {
        return ModSource.of(id)
                .with("public interface Work { int call(int left, int right); } long calls;")
                .onStart("hooks.around(symbols.function(\"" + function
                        + "\", Work.class), next -> (a, b) -> { calls++; return next.call(a, b); });");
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
