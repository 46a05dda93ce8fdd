package dev.hotgraft.spi.owner;

import dev.hotgraft.api.Registration;
import org.osgi.framework.Bundle;

/** Hands out owners. The loader's own bundles have them too. */
public interface Owners {

    /** Gives a mod that is about to start a new owner, which holds its registrations back until it commits. */
    Owner begin(Bundle mod);

    /** The owner of the bundle's current run. It is closed when the bundle stops. */
    Owner of(Bundle bundle);

    /** Whether any thread is inside one of the bundle's hook handlers. */
    boolean hasCallsInFlight(Bundle bundle);

    /** Calls the listener, on the thread where it happened, whenever an owner has faulted. */
    Registration onFault(Runnable listener);

    /** Runs a change of mods, and then what was put off until its end. */
    void swap(Runnable change);

    /** Runs the work once the swap that is under way has ended, or now if there is none. */
    void afterSwap(Runnable work);
}
