package dev.hotgraft.gamemaker.runner;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps arrays and structs from the collector, which may run at any time that the game does. */
public final class Roots {
    private static final int SCRATCH = 0;

    /** One value's place. */
    public static final class Root {
        private final RValue.Bits value;
        private final Container container;
        private final int place;
        private int holders;

        private Root(RValue.Bits value, Container container, int place) {
            this.value = value;
            this.container = container;
            this.place = place;
        }

        /** Tells it from other values, and is for nothing else. */
        public long identity() {
            return value.payload();
        }
    }

    private final Supplier<Container> create;
    private final Deque<Integer> vacant = new ArrayDeque<>();
    private final Map<Long, Root> byPayload = new HashMap<>();
    private Container container;
    private int places = SCRATCH + 1;

    Roots(Supplier<Container> create) {
        this.create = create;
        this.container = create.get();
    }

    private Container intact() {
        if (!container.isIntact()) {
            container = create.get();
            vacant.clear();
            byPayload.clear();
            places = SCRATCH + 1;
        }
        return container;
    }

    /** A value has one place however often it is added, since the runner's maps grow slow as they fill. */
    public Root add(RValue.Bits value) {
        Container current = intact();
        Root root = byPayload.get(value.payload());
        if (root == null) {
            root = new Root(value, current, vacant.isEmpty() ? places++ : vacant.pop());
            current.put(root.place, value);
            byPayload.put(value.payload(), root);
        }
        root.holders++;
        return root;
    }

    @SuppressWarnings("ReferenceEquality") // a new container may be at the address of an old one
    public boolean holds(Root root) {
        return root.container == container && container.isIntact();
    }

    /** The value to pass to the game. */
    public RValue.Bits valueOf(Root root) {
        if (!holds(root)) {
            throw new IllegalStateException(
                    "The game has destroyed the container that kept this value, so it may be gone. Get it anew");
        }
        return root.value;
    }

    /** Has the runner copy the value to a slot that the game will release, so that any count of its is right. */
    public void give(long slot, Root root) {
        valueOf(root);
        root.container.get(root.place, Runner.movingTo(slot));
    }

    public void remove(Root root) {
        if (--root.holders == 0 && holds(root)) {
            byPayload.remove(root.identity());
            container.clear(root.place);
            vacant.push(root.place);
        }
    }

    /** Has the runner drop a string's reference, by leaving the container with it. An array's count is out of reach. */
    void release(long slot) {
        if (RValue.kind(slot) == RValue.STRING) {
            intact().put(SCRATCH, RValue.Bits.at(slot));
            Strings.addToCount(RValue.payload(slot), -1);
            container.clear(SCRATCH);
        }
    }

    /** Another thread may see an old number. */
    public int size() {
        return places - 1 - vacant.size();
    }

    @Override
    public String toString() {
        return container instanceof Container.InMap ? "in a ds_map" : "in a global array";
    }
}
