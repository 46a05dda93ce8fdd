package dev.hotgraft.input;

import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.input.Pick;
import dev.hotgraft.spi.owner.Owner;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The mods' hotkeys, and the clicks that they wait for. Their code runs later, on the game thread. */
final class Wishes {

    /** A mod's hotkey. Each is its own, even if two are alike. */
    static final class Hotkey {
        private final Owner owner;
        private final Supplier<KeyBinding> binding;
        private final Runnable action;

        Hotkey(Owner owner, Supplier<KeyBinding> binding, Runnable action) {
            this.owner = owner;
            this.binding = binding;
            this.action = action;
        }
    }

    private final Executor gameThread;
    private final List<Hotkey> hotkeys = new CopyOnWriteArrayList<>();
    private final Deque<Consumer<Pick>> pickers = new ConcurrentLinkedDeque<>();

    Wishes(Executor gameThread) {
        this.gameThread = gameThread;
    }

    void add(Hotkey hotkey) {
        hotkeys.add(hotkey);
    }

    void remove(Hotkey hotkey) {
        hotkeys.remove(hotkey);
    }

    void pressed(KeyBinding keys) {
        if (!hotkeys.isEmpty()) {
            gameThread.execute(() -> fire(keys));
        }
    }

    private void fire(KeyBinding keys) {
        Map<Hotkey, KeyBinding> matches = new LinkedHashMap<>();
        for (Hotkey hotkey : hotkeys) {
            hotkey.owner.run("in a hotkey", () -> {
                if (hotkeys.contains(hotkey)
                        && hotkey.binding.get() instanceof KeyBinding binding
                        && binding.isPartOf(keys)) {
                    matches.put(hotkey, binding);
                }
            });
        }
        matches.forEach((hotkey, binding) -> {
            boolean outdone =
                    matches.values().stream().anyMatch(other -> binding.isPartOf(other) && !binding.equals(other));
            if (!outdone && hotkeys.contains(hotkey)) {
                hotkey.owner.run("in a hotkey", hotkey.action);
            }
        });
    }

    void arm(Consumer<Pick> picker) {
        pickers.push(picker);
    }

    void disarm(Consumer<Pick> picker) {
        pickers.remove(picker);
    }

    boolean isPicking() {
        return !pickers.isEmpty();
    }

    /** Returns whether a mod took the click. */
    boolean pick(Pick click) {
        Consumer<Pick> picker = pickers.poll();
        if (picker != null) {
            gameThread.execute(() -> picker.accept(click));
        }
        return picker != null;
    }
}
