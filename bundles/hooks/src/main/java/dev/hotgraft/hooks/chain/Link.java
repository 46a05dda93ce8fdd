package dev.hotgraft.hooks.chain;

import dev.hotgraft.hooks.stub.Filter;
import dev.hotgraft.hooks.stub.Rule;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.owner.Owner;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One hook's place in a chain. */
public abstract class Link extends Step {
    private static final AtomicInteger IDS = new AtomicInteger(Call.NO_LINK);

    /** The rest of the chain. Calls read it without a lock. */
    Step downstream = Original.NONE;

    int id = newId();
    Chain chain = Chain.NONE;
    int site;
    private int newestAtRemoval;
    private @Nullable Terms terms;

    /**
     * What a link is to its chain.
     *
     * @param frameCode null at an instruction
     * @param claim for a hook that serves one call, says whether that is this one
     */
    public record Terms(
            Owner owner,
            int priority,
            Filter filter,
            @Nullable FrameCode frameCode,
            @Nullable BooleanSupplier claim) {}

    /** Must be called before any other method. */
    public final void agreeTo(Terms agreed) {
        terms = agreed;
    }

    final Terms terms() {
        return Objects.requireNonNull(terms);
    }

    static int newId() {
        return IDS.incrementAndGet();
    }

    /** One that has been removed is not {@code live}, but may still have calls in it. */
    void leadTo(Step next, boolean live) {
        downstream = next;
    }

    final void noteRemoval() {
        newestAtRemoval = IDS.get();
    }

    /** Whether the same mod, or its next version, made this link after that one was removed. */
    final boolean replaces(Link gone) {
        return id > gone.newestAtRemoval
                && terms().owner().id().equals(gone.terms().owner().id());
    }

    /** What the site is to do with a call that this link would serve. */
    Rule rule() {
        return new Rule.Cross(terms().filter());
    }

    final void fault(Throwable thrown) {
        terms().owner().fault("in its hook on " + chain.name(), thrown);
    }
}
