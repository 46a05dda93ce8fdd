package dev.hotgraft.gamemaker.find;

import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.spi.call.CheckedMemory;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A copy of the runner's list of builtins, which follows that as it grows. One thread at a time may use it. */
public final class Registry {
    static final int FEWEST = 500;
    static final int MOST = 20_000;

    private static final int PROBED_ROWS = 16;
    private static final Map<String, Integer> KNOWN_COUNTS = new TreeMap<>(Map.of(
            "buffer_get_size",
            1,
            "network_create_socket",
            1,
            "buffer_copy",
            5,
            "network_send_udp",
            5,
            "date_create_datetime",
            6));

    private final Image image;
    private final long pointerAt;
    private final boolean isCounted;
    private final RowLayout layout;
    private final NameReader names = new NameReader();
    private final Map<String, Routine> routines = new LinkedHashMap<>();
    private int rows;
    private int unusable;

    private Registry(Image image, long pointerAt, boolean isCounted, RowLayout layout) {
        this.image = image;
        this.pointerAt = pointerAt;
        this.isCounted = isCounted;
        this.layout = layout;
    }

    /**
     * The first of these that leads to rows with the right argument counts.
     *
     * @param candidates variables that may point to the rows
     * @param isCounted whether their number follows that pointer
     * @param onWrongCount runs if rows are wrong, and not just too few so far
     */
    static Registry firstOf(List<Long> candidates, boolean isCounted, Image image, Runnable onWrongCount) {
        String flaw = "none of " + candidates.size() + " candidates leads to rows of either layout";
        NameReader names = new NameReader();
        for (long candidate : candidates) {
            for (RowLayout layout : RowLayout.values()) {
                if (startsWithRows(CheckedMemory.pointerAt(candidate), layout, image, names)) {
                    Registry registry = new Registry(image, candidate, isCounted, layout);
                    registry.catchUp();
                    flaw = registry.flaw(onWrongCount);
                    if (flaw.isEmpty()) {
                        return registry;
                    }
                }
            }
        }
        throw new Refusal(flaw);
    }

    private static boolean startsWithRows(long address, RowLayout layout, Image image, NameReader names) {
        ByteBuffer first = layout.copy(address, PROBED_ROWS);
        return first.hasRemaining()
                && IntStream.range(0, PROBED_ROWS).allMatch(row -> layout.read(first, row, image, names) != null);
    }

    private String flaw(Runnable onWrongCount) {
        for (Map.Entry<String, Integer> known : KNOWN_COUNTS.entrySet()) {
            Routine routine = routines.get(known.getKey());
            if (routine == null || routine.arguments() != known.getValue()) {
                if (routine != null) {
                    onWrongCount.run();
                }
                return "in the " + rows + " rows at " + image.describe(pointerAt) + ", " + known.getKey()
                        + (routine == null
                                ? " is missing"
                                : " takes " + routine.arguments() + " arguments and not " + known.getValue());
            }
        }
        return "";
    }

    /** Reads the rows that have been added. If the array moves meanwhile, they are left for the next time. */
    private void catchUp() {
        long array = CheckedMemory.pointerAt(pointerAt);
        int count = isCounted ? (int) CheckedMemory.load(pointerAt + Long.BYTES, Integer.BYTES) : countRows(array);
        if (count <= rows || count > MOST) {
            return;
        }
        ByteBuffer added = layout.copy(array + (long) rows * layout.bytes, count - rows);
        if (added.hasRemaining() && array == CheckedMemory.pointerAt(pointerAt)) {
            for (int row = 0; row < count - rows; row++) {
                if (layout.read(added, row, image, names) instanceof Routine routine) {
                    routines.putIfAbsent(routine.name(), routine);
                } else {
                    unusable++;
                }
            }
            rows = count;
        }
    }

    /** Single rows may be junk, so only a run of those is the end. */
    private int countRows(long array) {
        int count = rows;
        for (int row = rows; row < count + PROBED_ROWS && row < MOST; row++) {
            ByteBuffer one = layout.copy(array + (long) row * layout.bytes, 1);
            count = one.hasRemaining() && layout.read(one, 0, image, names) != null ? row + 1 : count;
        }
        return count;
    }

    public @Nullable Routine find(String name) {
        if (!routines.containsKey(name)) {
            catchUp();
        }
        return routines.get(name);
    }

    /** Throws {@link MissingSymbolException} if there is none. */
    public Routine get(String name) {
        if (find(name) instanceof Routine routine) {
            return routine;
        }
        throw new MissingSymbolException(
                "it needs the builtin " + name + ", which this game's GameMaker does not have");
    }

    public List<Routine> all() {
        catchUp();
        return List.copyOf(routines.values());
    }

    @Override
    public String toString() {
        return routines.size() + " builtins with " + (layout == RowLayout.INLINE ? "inline names" : "pointers to names")
                + " at " + image.describe(pointerAt) + (unusable == 0 ? "" : ", less " + unusable + " bad rows");
    }
}
