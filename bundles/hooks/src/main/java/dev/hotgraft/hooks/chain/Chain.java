package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.hooks.stub.Rule;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.owner.Stopwatch;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The links at one site, in order. Its user locks it, but calls run through it at any time. */
public final class Chain {
    static final Chain NONE = new Chain(-1, "a hook", Original.NONE, () -> {});

    // Where the result of a function that has none goes, harmlessly.
    private static final int NO_RESULT = NativeLayout.CALL_ESCAPE_VALUE;
    private static final int HOT_CALLS = 20_000;

    /** Where a call's result is. */
    record Shape(int resultAt, int resultEndAt) {
        static final Shape VOID = new Shape(NO_RESULT, NO_RESULT);

        static Shape of(@Nullable FrameCode frameCode) {
            if (frameCode == null || frameCode.signature().result() == Scalar.VOID) {
                return VOID;
            }
            List<Integer> words = frameCode.placement().result().words();
            return new Shape(words.getFirst(), words.getLast());
        }
    }

    final int site;
    Step head;
    Shape shape = Shape.VOID;

    private final String name;
    private final Original original;
    private final Runnable whenHot;
    private final List<Link> live = new ArrayList<>(1);
    // A call may still be inside a removed link, and its `next` must lead to mods that are running.
    private @Nullable Set<Link> removed;
    private boolean shaped;
    private boolean reshaped;
    private boolean timed;

    private int callsUntilHot = HOT_CALLS;

    Chain(int site, String name, Original original, Runnable whenHot) {
        this.site = site;
        this.name = name;
        this.original = original;
        this.whenHot = whenHot;
        this.head = original;
    }

    public int site() {
        return site;
    }

    public String name() {
        return name;
    }

    /** Threads race here, which can only put the moment off or make it come twice. */
    void countTowardsHot() {
        if (callsUntilHot > 0 && --callsUntilHot == 0) {
            whenHot.run();
        }
    }

    private static int compare(Link one, Link other) {
        int byPriority = Integer.compare(other.terms().priority(), one.terms().priority());
        int byMod = one.terms().owner().id().compareTo(other.terms().owner().id());
        return byPriority != 0 ? byPriority : byMod != 0 ? byMod : Integer.compare(one.id, other.id);
    }

    private static boolean isTyped(Link link) {
        return link.terms().frameCode() instanceof FrameCode code && code.type() != Untyped.class;
    }

    public void add(Link link) {
        link.chain = this;
        link.site = site;
        FrameCode frameCode = link.terms().frameCode();
        original.stackWords = Math.max(
                original.stackWords,
                frameCode == null ? 0 : frameCode.placement().stackWords());
        if (isTyped(link) || live.isEmpty()) {
            Shape next = Shape.of(frameCode);
            reshaped |= shaped && (next.resultAt != shape.resultAt || next.resultEndAt != shape.resultEndAt);
            shaped = true;
            shape = next;
        }
        int place = live.size();
        while (place > 0 && compare(live.get(place - 1), link) > 0) {
            place--;
        }
        live.add(place, link);
        relink();
    }

    public void remove(Link link) {
        if (live.remove(link)) {
            removed = removed != null ? removed : Collections.newSetFromMap(new WeakHashMap<>(2));
            link.noteRemoval();
            removed.add(link);
            relink();
        }
    }

    /** Follows a change in which mods are timed. */
    public void retime() {
        if (timed || live.stream().anyMatch(link -> link.terms().owner().stopwatch() != null)) {
            relink();
        }
    }

    /** What the site must do for these links, as far as any call can get. */
    public List<Rule> rules() {
        List<Rule> rules = new ArrayList<>(1);
        for (Link link : live) {
            rules.add(link.rule());
            if (link.terms().filter().isEmpty()) {
                break;
            }
        }
        return rules;
    }

    /** From the original outwards, so that a call which enters at any moment finds a whole chain. */
    private void relink() {
        Step[] entries = new Step[live.size() + 1];
        entries[live.size()] = original;
        timed = false;
        for (int i = live.size() - 1; i >= 0; i--) {
            Link link = live.get(i);
            Stopwatch stopwatch = link.terms().owner().stopwatch();
            timed |= stopwatch != null;
            link.leadTo(published(stopwatch == null ? entries[i + 1] : new Timed(null, entries[i + 1])), true);
            entries[i] = conditioned(link, stopwatch == null ? link : new Timed(stopwatch, link));
        }
        head = published(entries[0]);
        for (Link link : removed == null ? Set.<Link>of() : removed) {
            link.leadTo(entries[placeAfter(link)], false);
        }
    }

    private static Step published(Step step) {
        VarHandle.releaseFence();
        return step;
    }

    private Step conditioned(Link link, Step whenServed) {
        Step step = whenServed;
        if (link.terms().claim() instanceof BooleanSupplier claim) {
            step = new Conditional(_ -> claim.getAsBoolean(), step, link);
        }
        if (!link.terms().filter().isEmpty()) {
            step = new Conditional(link.terms().filter()::passes, step, link);
        }
        if (reshaped && isTyped(link)) {
            // A call that began under another signature would look for its result in the wrong register.
            int resultAt = shape.resultAt;
            step = new Conditional(call -> call.resultAt == resultAt, step, link);
        }
        return step;
    }

    /** Passes over what the mod has put in its place, which would otherwise act on the call a second time. */
    private int placeAfter(Link gone) {

        int place = 0;
        while (place < live.size()
                && (compare(live.get(place), gone) <= 0 || live.get(place).replaces(gone))) {
            place++;
        }
        return place;
    }
}
