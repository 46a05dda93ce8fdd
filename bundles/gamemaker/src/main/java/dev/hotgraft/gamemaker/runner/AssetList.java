package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.api.gamemaker.GmlException;
import dev.hotgraft.gamemaker.find.Routine;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names of the game's assets of one kind. The runner can only be asked index by index, so it is read in steps. */
public final class AssetList {
    // An index is vacant where an unused asset has been stripped.
    private static final int LONGEST_GAP = 256;
    private static final String MADE_AT_RUN_TIME = "__new";

    private final Runner runner;
    private final @Nullable Routine exists;
    private final @Nullable Routine nameOf;
    private final Map<String, Integer> indices = new LinkedHashMap<>();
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
        if (next >= end) {
            return false;
        }
        int index = next++;
        if (nameOrNull(index) instanceof String name) {
            end = next + LONGEST_GAP;
            if (!name.isEmpty() && !name.startsWith(MADE_AT_RUN_TIME)) {
                indices.putIfAbsent(name, index);
            }
        }
        return true;
    }

    /** Some runners take an index past the end for an error. */
    private @Nullable String nameOrNull(int index) {
        try {
            return nameAt(index);
        } catch (GmlException _) {
            return null;
        }
    }

    public @Nullable String nameAt(int index) {
        return index >= 0
                        && exists != null
                        && nameOf != null
                        && runner.ask(exists, index).asBoolean()
                ? runner.ask(nameOf, index).toString()
                : null;
    }

    /** Asks the runner, which knows all kinds of asset by one set of names. Gives -1 if there is none of this kind. */
    public int indexOf(String name) {
        int index = runner.plain("asset_get_index", name).asInt();
        return name.equals(nameAt(index)) ? index : -1;
    }

    /** Takes the steps that are left. The result never changes again, so any thread may read it. */
    public Map<String, Integer> all() {
        runner.caller().checkThread();
        for (boolean more = true; more; ) {
            more = step();
        }
        return Collections.unmodifiableMap(indices);
    }
}
