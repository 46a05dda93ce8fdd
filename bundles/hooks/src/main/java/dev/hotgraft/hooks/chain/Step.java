package dev.hotgraft.hooks.chain;

import dev.hotgraft.spi.call.Call;

/** The rest of a chain, from some point on. */
public abstract class Step {

    /** Serves a call whose arguments are in its frame, and returns the first word of the result. */
    public abstract long run(Call call);
}
