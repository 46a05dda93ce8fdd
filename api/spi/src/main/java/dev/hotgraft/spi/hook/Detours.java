package dev.hotgraft.spi.hook;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.symbol.GameFunction;

/** Diverts the entry of a function. The provider with the highest service ranking is used. */
public interface Detours {

    /** A diversion that is ready, and can be switched any number of times. */
    interface Detour {

        /** The address of code that does what the function did. It stays valid for ever. */
        long original();

        /** Whether another tool has changed the function while this was disabled, so that a new one is needed. */
        boolean isOutdated();

        void enable();

        /** Puts the function's bytes back. */
        void disable();
    }

    /**
     * Prepares a diversion, changing nothing yet.
     *
     * @param destination code within a 32-bit displacement of the function
     * @throws HookException if the function cannot be diverted safely
     */
    Detour prepare(GameFunction<?> function, long destination);
}
