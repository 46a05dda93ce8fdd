package dev.hotgraft.hooks;

import dev.hotgraft.hooks.chain.Chain;
import dev.hotgraft.hooks.stub.Counter;
import dev.hotgraft.hooks.stub.Filter;
import dev.hotgraft.hooks.stub.Rule;
import dev.hotgraft.hooks.stub.SiteCode;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One hooked place, with its code and its chain. It is kept when its last hook goes, so that hooking again costs little. */
final class Site extends Change {

    enum Kind {
        ENTRY,
        INSTRUCTION,
        POINTER,
        CALLBACK
    }

    final Kind kind;
    final SiteCode code;
    final Chain chain;
    private final CodeMemory memory;
    private boolean stale;
    private Diversion diversion = new Diversion.None();
    private @Nullable Map<Filter, Counter> counters;

    Site(Kind kind, Atlas.Span bytes, @Nullable LoadedModule module, SiteCode code, Chain chain, CodeMemory memory) {
        super(bytes.start(), bytes.end(), module);
        this.kind = kind;
        this.code = code;
        this.chain = chain;
        this.memory = memory;
        code.setNumber(chain.site());
    }

    Site divertedBy(Diversion how) {
        diversion = how;
        return this;
    }

    @Override
    String describe() {
        return "hook on " + chain.name();
    }

    @Override
    Diversion diversion() {
        return diversion;
    }

    @Override
    void activate(Hook hook) {
        if (hook.link != null) {
            chain.add(hook.link);
        } else if (hook.tally != null) {
            hook.tally.start(counterFor(hook.filter));
        }
        stale = true;
    }

    @Override
    void deactivate(Hook hook) {
        if (hook.link != null) {
            chain.remove(hook.link);
        } else if (hook.tally != null) {
            hook.tally.stop();
        }
        stale = true;
    }

    private Counter counterFor(Filter filter) {
        if (filter.isEmpty()) {
            return code.counter();
        }
        counters = counters != null ? counters : new HashMap<>();
        return counters.computeIfAbsent(filter, _ -> Counter.near(code.entry(), memory));
    }

    @Override
    void reroute() {
        if (stale) {
            route();
        }
    }

    /** Counters come first, so that they see every call that arrives. */
    void route() {
        stale = false;
        List<Rule> counts = new ArrayList<>(2);
        for (Hook hook : hooks) {
            if (hook.live && hook.tally != null && hook.filter.isEmpty() && counts.isEmpty()) {
                counts.add(new Rule.Count(Filter.ALL, code.counter()));
            }
        }
        if (counters != null) {
            hooks.stream()
                    .filter(hook -> hook.live && hook.tally != null && !hook.filter.isEmpty())
                    .map(hook -> new Rule.Count(hook.filter, counterFor(hook.filter)))
                    .distinct()
                    .forEach(counts::add);
        }
        code.follow(counts, chain.rules());
    }
}
