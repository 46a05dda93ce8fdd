package dev.hotgraft.spi.owner;

import dev.hotgraft.api.Registration;
import java.util.Optional;
import org.osgi.framework.Bundle;

/** Hands out owners. The loader's own bundles have them too. */
public interface Owners {

    /** Gives a mod that is about to start a new owner, which holds its registrations back until it commits. */
    Owner begin(Bundle mod);

    /** The owner of the bundle's current run. It is closed when the bundle stops. */
    Owner of(Bundle bundle);

    /** The owner of the current run of the bundle with this ID. */
    Optional<Owner> find(String id);

    /** The latest fault of any run with this ID in this game. */
    Optional<Fault> lastFault(String id);

    /** Times this ID's callbacks and hook handlers, across reloads, until the registration is closed. */
    Registration time(String id, Stopwatch stopwatch);

    /** Calls the listener whenever timing has begun or ended. */
    Registration onTiming(Runnable listener);

    /** Whether any thread is inside one of the bundle's hook handlers. */
    boolean hasCallsInFlight(Bundle bundle);

    /** Calls the listener, on the thread where it happened, whenever an owner has faulted or is found slow. */
    Registration onFault(Runnable listener);

    void setBudget(Budget budget);

    /** Runs a change of mods, and then what was put off until its end. */
    void swap(Runnable change);

    /** Runs the work once the swap that is under way has ended, or now if there is none. */
    void afterSwap(Runnable work);
}
