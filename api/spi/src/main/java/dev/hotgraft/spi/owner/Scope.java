package dev.hotgraft.spi.owner;

import dev.hotgraft.api.Registration;

/** What a mod has registered through one service. */
public interface Scope extends Registration {

    /**
     * Adds a registration.
     *
     * @param goLive runs when the owner has committed, unless the registration has ended by then
     * @param undo runs once when the registration ends, whether or not it went live
     */
    Registration add(Runnable goLive, Runnable undo);
}
