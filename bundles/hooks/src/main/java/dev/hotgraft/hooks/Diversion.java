package dev.hotgraft.hooks;

import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.platform.CodeMemory;

/** How a {@link Change} is made and taken back. */
interface Diversion {

    void switchOn(Batch batch);

    void switchOff(Batch batch);

    /** Whether something else has changed the place while this was off, so that a new one is needed. */
    default boolean isOutdated() {
        return false;
    }

    void abandon();

    /** One whose provider does the work. */
    record ByDetour(Detours provider, Detours.Detour detour) implements Diversion {
        @Override
        public void switchOn(Batch batch) {
            batch.add(provider, detour);
        }

        @Override
        public void switchOff(Batch batch) {
            batch.add(provider, detour);
        }

        @Override
        public boolean isOutdated() {
            return detour.isOutdated();
        }

        @Override
        public void abandon() {
            detour.abandon();
        }
    }

    /** One edit. */
    record ByEdit(CodeMemory memory, CodeMemory.Edit edit) implements Diversion {
        @Override
        public void switchOn(Batch batch) {
            batch.add(edit);
        }

        @Override
        public void switchOff(Batch batch) {
            batch.add(edit);
        }

        @Override
        public void abandon() {
            memory.forget(edit);
        }
    }

    /** That of a callback, which the game is given the address of. */
    record None() implements Diversion {
        @Override
        public void switchOn(Batch batch) {}

        @Override
        public void switchOff(Batch batch) {}

        @Override
        public void abandon() {}
    }
}
