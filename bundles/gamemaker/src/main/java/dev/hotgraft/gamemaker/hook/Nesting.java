package dev.hotgraft.gamemaker.hook;

/** How many handlers of all mods are running inside each other. Game thread only. */
public final class Nesting {
    // A handler that calls what it has hooked would otherwise use up the stack.
    private static final int DEEPEST = 256;

    private int depth;

    boolean tryEnter() {
        if (depth == DEEPEST) {
            return false;
        }
        depth++;
        return true;
    }

    void leave() {
        depth--;
    }
}
