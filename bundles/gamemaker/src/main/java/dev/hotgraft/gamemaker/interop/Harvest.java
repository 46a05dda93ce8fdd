package dev.hotgraft.gamemaker.interop;

import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.gamemaker.mod.ModValues;
import dev.hotgraft.gamemaker.runner.Engine;
import dev.hotgraft.gamemaker.runner.RValue;
import dev.hotgraft.gamemaker.runner.Roots;
import dev.hotgraft.gamemaker.runner.Runner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the globals and the first instance of each object, since nothing records which variables there are. Each
 * step is a few calls, however many variables something has.
 */
final class Harvest {
    /** No object can have this name. */
    static final String GLOBALS = "global";

    private final Engine engine;
    private final Runner runner;
    private final Roots roots;
    private final LongFunction<Roots.Root> rooting;
    private Map<String, List<String>> seen = new HashMap<>();
    private boolean begun;
    private int object = -1;
    private Roots.@Nullable Root names;
    private List<String> read = new ArrayList<>();
    private int length;

    Harvest(Engine engine, Roots roots) {
        this.engine = engine;
        this.runner = engine.runner();
        this.roots = roots;
        this.rooting = slot -> roots.add(RValue.Bits.at(slot));
    }

    /** Returns false once the pass is over. */
    boolean step(boolean withGlobals) {
        if (!begun) {
            begun = true;
            if (withGlobals) {
                begin(GLOBALS, ModValues.GLOBAL);
            }
        } else if (names != null && read.size() < length && roots.holds(names)) {
            read.add(
                    runner.plain("array_get", roots.valueOf(names), read.size()).toString());
        } else if (names != null) {
            skip();
        } else if ((object = engine.objects().indexAfter(object)) >= 0) {
            visit();
        } else {
            return false;
        }
        return true;
    }

    /** Leaves the variables that it is reading. */
    void skip() {
        if (names instanceof Roots.Root held) {
            names = null;
            roots.remove(held);
        }
    }

    private void visit() {
        if (runner.test(runner.registry().get("instance_number"), object, RValue.IS_POSITIVE)) {
            GmlValue instance = runner.plain("instance_find", object, 0);
            // It may be a child, whose variables its parent need not have.
            if (runner.plain("variable_instance_get", instance, "object_index").asInt() == object
                    && engine.objects().nameAt(object) instanceof String name) {
                begin(name, instance);
            }
        }
    }

    private void begin(String owner, Object instance) {
        names = runner.call("variable_instance_get_names", rooting, instance);
        length = runner.plain("array_length", roots.valueOf(names)).asInt();
        read = new ArrayList<>();
        seen.put(owner, read);
    }

    /** Hands over what the pass has seen, and makes ready for the next. */
    Map<String, List<String>> finish() {
        Map<String, List<String>> all = seen;
        seen = new HashMap<>();
        begun = false;
        return all;
    }
}
