package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.gamemaker.GmlException;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.gamemaker.find.Refusal;
import dev.hotgraft.gamemaker.find.Routine;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The self of calls that run as no instance. A builtin gets the global object where the runner gives that out, and a
 * script a struct of ours, since it would set variables in any other. A borrowed instance could also be destroyed.
 */
public final class Nobody {
    private final Runner runner;
    private final LongFunction<Boolean> takeGlobal = this::takeGlobal;
    private @Nullable Routine globalScope;
    private @Nullable Roots roots;
    private Roots.@Nullable Root struct;
    private long global;

    public Nobody(Runner runner) {
        this.runner = runner;
        globalScope = runner.registry().find("@@GlobalScope@@");
        check();
    }

    public void keepStructIn(Roots proved) {
        roots = proved;
        check();
    }

    private boolean takeGlobal(long slot) {
        global = RValue.kind(slot) == RValue.OBJECT ? RValue.payload(slot) : 0;
        return true;
    }

    /** Follows a restart, or the end of the struct's container. Call it once a frame. */
    public void check() {
        runner.setNobody(0);
        try {
            if (globalScope != null) {
                runner.builtin(globalScope, 0, 0, takeGlobal);
            }
        } catch (GmlException | GameException | IllegalArgumentException _) {
            globalScope = null;
            global = 0;
        }
        runner.setNobody(global);
        if (struct != null && roots != null && !roots.holds(struct)) {
            struct = null;
        }
        runner.setNobody(global != 0 ? global : ofScripts());
    }

    public long ofScripts() {
        if (struct == null && roots instanceof Roots kept) {
            try {
                struct = runner.call(
                        "json_parse",
                        slot -> {
                            Refusal.unless(RValue.kind(slot) == RValue.OBJECT, "it is no struct");
                            return kept.add(RValue.Bits.at(slot));
                        },
                        "{}");
            } catch (GmlException | GameException | MissingSymbolException | Refusal _) {
                // A runner from before GameMaker 2.3 has no structs.
                roots = null;
            }
        }
        return struct == null ? global : struct.identity();
    }

    @Override
    public String toString() {
        return global != 0 ? "the global object" : struct != null ? "a struct of Hotgraft's" : "null";
    }
}
