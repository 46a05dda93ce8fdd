package dev.hotgraft.owners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.spi.owner.Budget;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MeterTest {
    private static final long SLOW = 9_000_000;

    private final Meter meter = new Meter();

    private boolean anyIsTooMany(int calls, IntToLongFunction nanos, Runnable during) {
        return IntStream.range(0, calls).anyMatch(call -> {
            meter.begin();
            during.run();
            return meter.end(nanos.applyAsLong(call), Budget.USUAL);
        });
    }

    @Test
    void stallsThatComeNowAndThenNeverAddUp() {
        assertThat(anyIsTooMany(10_000, call -> call % 3 == 0 ? Long.MAX_VALUE : 0, () -> {}))
                .isFalse();
    }

    @Test
    void mostCallsOverTheBudgetAreTooMany() {
        assertThat(anyIsTooMany(100, call -> call % 3 == 0 ? 0 : SLOW, () -> {}))
                .isTrue();
        assertThat(meter.typicalOverrunMillis()).isEqualTo(9);
    }

    @Test
    void callsThatACollectionHoldsUpDoNotCount() {
        assertThat(anyIsTooMany(40, _ -> SLOW, System::gc)).isFalse();
    }
}
