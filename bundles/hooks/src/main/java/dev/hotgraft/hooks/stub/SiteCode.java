package dev.hotgraft.hooks.stub;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.platform.CodeMemory;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The code that one place is diverted to, and the cell of words that steer it. To change where calls go takes one store
 * to the cell, and none to code.
 */
public final class SiteCode {
    static final int ROUTE = 0;
    static final int AFTER_COUNT = 8;
    static final int CROSSING = 16;
    static final int ORIGINAL = 24;
    static final int NUMBER = 32;
    static final int COUNTER = 40;

    private static final int MOST_RULES = 64;
    private static final int MOST_FRONTS = 1000;

    private final CodeMemory memory;
    private final long address;
    private final Stubs.Template template;
    private @Nullable Map<List<Rule>, Long> fronts;
    private long original;

    SiteCode(CodeMemory memory, long address, Stubs.Template template, long crossing) {
        this.memory = memory;
        this.address = address;
        this.template = template;
        memory.stage(address, template.code(), template.stretches());
        useCrossing(crossing);
    }

    /** Makes the site that begins at an address send its calls on, for good. */
    public static void reroute(long entry, long target) {
        RawMemory.putLong(entry + CodeMemory.DATA_DISTANCE + ROUTE, target);
    }

    private long cell(int word) {
        return address + CodeMemory.DATA_DISTANCE + word;
    }

    public long entry() {
        return address;
    }

    public long original() {
        return original;
    }

    /** The counter of all its calls. */
    public Counter counter() {
        return new Counter(cell(COUNTER));
    }

    public void setNumber(int number) {
        RawMemory.putLong(cell(NUMBER), number);
    }

    /** Call {@link #follow} afterwards. */
    public void setOriginal(long code) {
        original = code;
        RawMemory.putLong(cell(ORIGINAL), code);
    }

    public void useCrossing(long crossing) {
        RawMemory.putLong(cell(CROSSING), crossing);
    }

    /** Has each call be counted, go through the links' rules, and go to the original if none of those ends it. */
    public void follow(List<Rule> counters, List<Rule> links) {
        // Java applies the links' filters too, and takes no code for it that could never be freed.
        boolean leftToJava =
                links.size() > MOST_RULES || (!links.isEmpty() && fronts != null && fronts.size() >= MOST_FRONTS);
        List<Rule> rules = new ArrayList<>(counters);
        rules.addAll(leftToJava ? List.of(new Rule.Cross(Filter.ALL)) : links);
        boolean counts = !rules.isEmpty()
                && rules.getFirst() instanceof Rule.Count count
                && count.filter().isEmpty();
        List<Rule> rest = counts ? rules.subList(1, rules.size()) : rules;
        long target = rest.isEmpty()
                ? original
                : rest.getFirst() instanceof Rule.Cross cross && cross.filter().isEmpty()
                        ? address + template.cross()
                        : frontFor(rest);
        if (counts) {
            RawMemory.putLong(cell(AFTER_COUNT), target);
        }
        VarHandle.releaseFence();
        RawMemory.putLong(cell(ROUTE), counts ? address + template.counted() : target);
    }

    /** A thread may be in a front at any time, so each is kept, and used again. */
    private long frontFor(List<Rule> rules) {
        if (fronts == null) {
            fronts = new HashMap<>();
        }
        return fronts.computeIfAbsent(List.copyOf(rules), _ -> {
            long front =
                    Front.of(rules, address + template.cross(), cell(ORIGINAL)).place(memory, address);
            memory.publish();
            return front;
        });
    }
}
