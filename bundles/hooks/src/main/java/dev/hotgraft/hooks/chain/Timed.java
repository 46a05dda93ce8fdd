package dev.hotgraft.hooks.chain;

import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.owner.Stopwatch;
import org.jspecify.annotations.Nullable;

/** Has the time of a step go to a stopwatch, or to none. Only a mod that is being timed pays for this. */
final class Timed extends Step {
    private final @Nullable Stopwatch stopwatch;
    private final Step step;

    Timed(@Nullable Stopwatch stopwatch, Step step) {
        this.stopwatch = stopwatch;
        this.step = step;
    }

    @Override
    public long run(Call call) {
        Stopwatch outer = CallStack.current().charge(stopwatch);
        try {
            return step.run(call);
        } finally {
            CallStack.current().charge(outer);
        }
    }
}
