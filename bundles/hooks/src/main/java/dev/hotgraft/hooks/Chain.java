package dev.hotgraft.hooks;

import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Stopwatch;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;

/**
 * The handlers on one function, in order.
 *
 * <p>Each step is a handle of the type {@code (Call, arguments)result}, and each link reaches the next through a call
 * site. The JIT compiler inlines across those, and throws its code away when one is changed.
 */
final class Chain {

    private static final Comparator<Link> ORDER =
            Comparator.comparing((Link link) -> link.owner().id()).thenComparingInt(Link::id);

    private final Site site;
    private final Gate gate;
    private final FrameCode frameCode;
    private final MutableCallSite head;
    private final GateClass ends;
    private final Set<Link> reserved = new LinkedHashSet<>();
    private final NavigableMap<Link, MethodHandle> live = new TreeMap<>(ORDER);

    // A call may still be inside a removed link, and its `next` must lead to mods that are running.
    private final Set<Link> removed = Collections.newSetFromMap(new WeakHashMap<>());

    private boolean timed;

    Chain(Site site, Gate gate, FrameCode frameCode) {
        this.site = site;
        this.gate = gate;
        this.frameCode = frameCode;
        this.head = new MutableCallSite(stepType(frameCode.signature()));
        this.ends = GateClass.define(gate, frameCode, head.dynamicInvoker());
        head.setTarget(ends.original());
    }

    static MethodType stepType(Signature signature) {
        return signature.methodType().insertParameterTypes(0, Call.class);
    }

    Site site() {
        return site;
    }

    Gate gate() {
        return gate;
    }

    Signature signature() {
        return frameCode.signature();
    }

    int stackWords() {
        return frameCode.placement().stackWords();
    }

    /** What the stub calls, with the address of its frame. */
    MethodHandle entry() {
        return ends.entry();
    }

    boolean isEmpty() {
        return reserved.isEmpty();
    }

    int liveCount() {
        return live.size();
    }

    String firstOwner() {
        return reserved.iterator().next().owner().id();
    }

    Link reserve(Owner owner) {
        Link link = new Link(this, owner, new MutableCallSite(ends.original()));
        reserved.add(link);
        return link;
    }

    void enable(Link link, MethodHandle entry) {
        live.put(link, entry);
        relink();
    }

    void remove(Link link) {
        reserved.remove(link);
        if (live.remove(link) != null) {
            removed.add(link);
            relink();
        }
    }

    /** Follows a change in which mods are timed. */
    void retime() {
        if (timed || live.keySet().stream().anyMatch(link -> link.owner().stopwatch() != null)) {
            relink();
        }
    }

    /** The IDs of the mods whose handlers are live, in order. */
    List<String> owners() {
        return live.keySet().stream().map(link -> link.owner().id()).distinct().toList();
    }

    /** From the original outwards, so that a call which enters at any moment finds a whole chain. */
    private void relink() {
        MethodHandle step = ends.original();
        timed = false;
        for (Map.Entry<Link, MethodHandle> link : live.descendingMap().entrySet()) {
            Stopwatch stopwatch = link.getKey().owner().stopwatch();
            timed |= stopwatch != null;
            retarget(link.getKey().downstream(), stopwatch == null ? step : Timing.charging(null, step));
            step = stopwatch == null ? link.getValue() : Timing.charging(stopwatch, link.getValue());
        }
        retarget(head, step);
        for (Link link : removed) {
            retarget(link.downstream(), stepAfterModOf(link));
        }
    }

    /** Passes over the mod's newer version, which would otherwise act on the call a second time. */
    private MethodHandle stepAfterModOf(Link link) {
        for (Map.Entry<Link, MethodHandle> later : live.tailMap(link, false).entrySet()) {
            if (!later.getKey().owner().id().equals(link.owner().id())) {
                return later.getValue();
            }
        }
        return ends.original();
    }

    private static void retarget(MutableCallSite callSite, MethodHandle target) {
        if (!callSite.getTarget().equals(target)) {
            callSite.setTarget(target);
        }
    }
}
