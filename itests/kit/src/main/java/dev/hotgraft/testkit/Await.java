package dev.hotgraft.testkit;

import java.time.Duration;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Waiting for a condition, so that no test depends on how fast the machine is. */
public final class Await {

    static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(10);

    private Await() {}

    /** Returns the first value that passes, or fails with the last that did not. */
    public static <T> T value(String what, Supplier<T> look, Predicate<? super T> test) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            T value = look.get();
            if (test.test(value)) {
                return value;
            }
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting for " + what + ". It was last: " + value);
            }
            Io.run(() -> Thread.sleep(BETWEEN_LOOKS));
        }
    }
}
