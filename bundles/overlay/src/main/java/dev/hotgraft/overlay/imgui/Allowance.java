package dev.hotgraft.overlay.imgui;

import org.jspecify.annotations.Nullable;

/** When, where and how much one caller may draw. Costs are about a vertex each. */
final class Allowance {

    private static final int MOST_COST = 2_000_000;

    private volatile @Nullable Thread thread;
    private int spent;

    void begin() {
        thread = Thread.currentThread();
        spent = 0;
    }

    void end() {
        thread = null;
    }

    void spend(int cost) {
        if (!Thread.currentThread().equals(thread)) {
            throw new IllegalStateException(
                    "A Ui or Canvas may be used only during the call that receives it, and on that thread");
        }
        if (spent > MOST_COST - cost) {
            throw new IllegalStateException(
                    "It drew more in one frame than a screen can show. Use Ui.list for long lists");
        }
        spent += cost;
    }
}
