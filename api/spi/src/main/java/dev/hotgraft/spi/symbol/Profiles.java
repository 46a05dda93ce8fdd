package dev.hotgraft.spi.symbol;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.MissingSymbolException;
import java.util.Optional;

/** What the profiles that fit this build of the game say, apart from names. */
public interface Profiles {

    /** The function that the game calls once a frame. */
    record Tick(String module, String function) {}

    /**
     * A named offset.
     *
     * @throws MissingSymbolException if no profile has it
     */
    int offset(String name);

    Optional<Tick> tick();

    /** Calls the listener, on any thread, when the profiles have changed. */
    Registration onChange(Runnable listener);
}
