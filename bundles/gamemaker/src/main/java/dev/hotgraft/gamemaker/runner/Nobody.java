package dev.hotgraft.gamemaker.runner;

import org.jspecify.annotations.Nullable;

/**
 * The self of calls that run as no instance, since some builtins look at theirs. It is the global object, or else a
 * struct of ours. A borrowed instance could be destroyed, and a script would set variables in it.
 */
public final class Nobody {
    private static final String GLOBAL_SCOPE = "@@GlobalScope@@";

    private final Runner runner;
    private final @Nullable Roots roots;
    private Roots.@Nullable Root struct;

    public Nobody(Runner runner, @Nullable Roots roots) {
        this.runner = runner;
        this.roots = roots;
        if (runner.registry().find(GLOBAL_SCOPE) != null) {
            runner.setNobody(runner.call(GLOBAL_SCOPE, slot -> RValue.isCollected(slot) ? RValue.payload(slot) : 0L));
        }
        if (runner.nobody() == 0 && runner.registry().find("json_parse") != null) {
            makeStruct();
        }
    }

    private void makeStruct() {
        runner.setNobody(0);
        if (roots instanceof Roots kept) {
            struct = runner.call("json_parse", slot -> kept.add(RValue.Bits.at(slot)), "{}");
            runner.setNobody(kept.valueOf(struct).kind() == RValue.OBJECT ? struct.identity() : 0);
        }
    }

    /** Replaces the struct if the game has destroyed its container. Call it once a frame. */
    public void check() {
        if (struct != null && roots != null) {
            runner.setNobody(0);
            if (roots.holds(struct)) {
                runner.setNobody(struct.identity());
            } else {
                makeStruct();
            }
        }
    }

    @Override
    public String toString() {
        return struct != null ? "a struct of Hotgraft's" : runner.nobody() == 0 ? "null" : "the global object";
    }
}
