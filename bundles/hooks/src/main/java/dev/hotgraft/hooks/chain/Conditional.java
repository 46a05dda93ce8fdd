package dev.hotgraft.hooks.chain;

import dev.hotgraft.spi.call.Call;
import java.util.function.Predicate;

/** Runs a link only for some calls. Links that serve all calls go without. */
final class Conditional extends Step {
    private final Predicate<Call> serves;
    private final Step step;
    private final Link link;

    Conditional(Predicate<Call> serves, Step step, Link link) {
        this.serves = serves;
        this.step = step;
        this.link = link;
    }

    @Override
    public long run(Call call) {
        return serves.test(call) ? step.run(call) : link.downstream.run(call);
    }
}
