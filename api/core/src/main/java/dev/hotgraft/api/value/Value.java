package dev.hotgraft.api.value;

import dev.hotgraft.api.Registration;

/** Something in the frame's pool. Closing it releases it at once. */
public interface Value<T> extends Registration {

    /**
     * The thing itself.
     *
     * @throws IllegalStateException if it has been released
     */
    T get();

    /**
     * Takes it out of the pool, so that it lasts until it is closed or its mod stops.
     *
     * @throws IllegalStateException if it has been released
     */
    Value<T> keep();
}
