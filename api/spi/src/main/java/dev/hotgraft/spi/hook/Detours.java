package dev.hotgraft.spi.hook;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.spi.symbol.Place;
import java.util.List;

/** Diverts the entries of functions. The provider with the highest service ranking is used. */
public interface Detours {

    /** A diversion that is ready, and can be switched any number of times. */
    interface Detour {

        /** The address of code that does what the function did. It stays valid for ever. */
        long original();

        /** Where in {@link #original} one of the instructions is that the diversion lies over. */
        long movedCopyOf(long instruction);

        /** How many of the function's bytes nothing else may change. */
        int length();

        /** Whether another tool has changed the function while this was disabled, so that a new one is needed. */
        boolean isOutdated();

        /** The function's library is gone. */
        void abandon();
    }

    /** As {@code status} shows it. */
    String name();

    /**
     * Prepares a diversion, changing nothing yet.
     *
     * @param destination code within a 32-bit displacement of the function
     * @throws HookException if the function cannot be diverted safely. The message completes "It cannot be hooked: ..."
     */
    Detour prepare(Place.Entry function, long destination);

    /** Switches on all of this provider's detours, or none. */
    void enable(List<Detour> detours);

    /** Puts the functions' bytes back. */
    void disable(List<Detour> detours);
}
