package dev.hotgraft.hooks;

import dev.hotgraft.api.GameException;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.owner.Owner;
import java.lang.invoke.MutableCallSite;
import java.util.concurrent.atomic.AtomicInteger;

/** One mod's place in a chain. Public for {@link LinkClass}'s code, which passes the numbers as literals. */
public final class Link {

    private static final AtomicInteger IDS = new AtomicInteger(Call.NO_LINK);

    private final int id = IDS.incrementAndGet();
    private final Chain chain;
    private final Owner owner;
    private final MutableCallSite downstream;

    Link(Chain chain, Owner owner, MutableCallSite downstream) {
        this.chain = chain;
        this.owner = owner;
        this.downstream = downstream;
    }

    int id() {
        return id;
    }

    Chain chain() {
        return chain;
    }

    Owner owner() {
        return owner;
    }

    MutableCallSite downstream() {
        return downstream;
    }

    /** Returns the call that the handler is serving. */
    public Call beginNext(int site) {
        Call call = CallStack.current().top();
        if (call.site != site || call.escape != null) {
            prepareUnusualNext(call);
        }
        call.finishedLink = Call.NO_LINK;
        return call;
    }

    private void prepareUnusualNext(Call call) {
        Gate gate = chain.gate();
        if (call.site != gate.site()) {
            throw new IllegalStateException("The `next` of " + gate.function()
                    + " was called outside its handler. Use the function's invoker() there");
        }
        gate.settleCaughtEscape(call);
    }

    public static void endNext(long result, Call call, int link) {
        call.finishedLink = link;
        call.result = result;
    }

    /**
     * Deals with what the handler threw, so that the rest of the chain runs exactly once.
     *
     * @return true if it has run, and its result is in the call; false if it has yet to
     */
    public boolean recover(Throwable thrown, Call call) {
        GameException escape = call.escape;
        if (escape != null && escape.equals(thrown)) {
            throw escape;
        }
        call.inOriginal = false;
        owner.fault("in its hook on " + chain.gate().function(), thrown);
        if (escape != null && call.finishedLink != id) {
            throw escape;
        }
        return call.finishedLink == id;
    }
}
