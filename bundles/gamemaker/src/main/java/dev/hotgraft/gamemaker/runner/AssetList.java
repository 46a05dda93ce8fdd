package dev.hotgraft.gamemaker.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.gamemaker.GmlException;
import dev.hotgraft.gamemaker.find.NameList;
import dev.hotgraft.gamemaker.find.Routine;
import dev.hotgraft.spi.call.RawMemory;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The names of the game's assets of one kind. The runner can only be asked index by index, so it is read in steps. Those
 * make no objects, which would bring the collector into a frame.
 */
public final class AssetList {
    // An index is vacant where an unused asset has been stripped.
    private static final int LONGEST_GAP = 256;
    private static final byte[] MADE_AT_RUN_TIME = "__new".getBytes(UTF_8);

    private final Runner runner;
    private final @Nullable Routine exists;
    private final @Nullable Routine nameOf;
    private final NameList names = new NameList();
    private final BitSet listed = new BitSet();
    private final LongPredicate addName = this::addName;
    private byte[] name = new byte[0];
    private int next;
    private int end = LONGEST_GAP;

    /** The kind is what its builtins begin with, such as {@code sprite}. */
    public AssetList(Runner runner, String kind) {
        this.runner = runner;
        this.exists = runner.registry().find(kind + "_exists");
        this.nameOf = runner.registry().find(kind + "_get_name");
    }

    /** Looks at one more index. Returns false once there are no more. */
    public boolean step() {
        if (next >= end || exists == null || nameOf == null) {
            return false;
        }
        int index = next++;
        try {
            if (runner.test(exists, index, RValue.IS_POSITIVE)) {
                end = next + LONGEST_GAP;
                listed.set(index, runner.test(nameOf, index, addName));
            }
        } catch (GmlException _) {
            // Some runners take an index past the end for an error.
        }
        return true;
    }

    private boolean addName(long slot) {
        int length = RValue.kind(slot) == RValue.STRING ? Strings.lengthOf(RValue.payload(slot)) : 0;
        if (length == 0) {
            return false;
        }
        name = length <= name.length ? name : new byte[2 * length];
        RawMemory.read(RawMemory.getLong(RValue.payload(slot)), name, length);
        boolean isOwn = !Arrays.equals(
                name, 0, Math.min(length, MADE_AT_RUN_TIME.length), MADE_AT_RUN_TIME, 0, MADE_AT_RUN_TIME.length);
        if (isOwn) {
            names.append(name, length);
        }
        return isOwn;
    }

    public @Nullable String nameAt(int index) {
        return index >= 0 && exists != null && nameOf != null && runner.test(exists, index, RValue.IS_POSITIVE)
                ? runner.plain(nameOf.name(), index).toString()
                : null;
    }

    /** Asks the runner, which knows all kinds of asset by one set of names. Gives -1 if there is none of this kind. */
    public int indexOf(String wanted) {
        int index = runner.plain("asset_get_index", wanted).asInt();
        return wanted.equals(nameAt(index)) ? index : -1;
    }

    /** Takes the steps that are left. The result never changes again, so any thread may read it. */
    public NameList names() {
        runner.caller().checkThread();
        for (boolean more = true; more; ) {
            more = step();
        }
        return names;
    }

    /** The index of each of the {@link #names} in turn, from the one after -1 until it gives -1. */
    public int indexAfter(int index) {
        return listed.nextSetBit(index + 1);
    }
}
