package dev.hotgraft.api.settings;

import dev.hotgraft.api.Registration;
import java.util.function.Consumer;

/** The live value of a settings record. May be used from any thread. */
public interface Setting<T extends Record> {

    /** The current value. As cheap as reading a field, so read it where it is used. */
    T get();

    /**
     * Changes the value now. It is saved once changes have settled, or when the game ends.
     *
     * @throws IllegalArgumentException if a component is null or out of its range
     */
    void set(T value);

    /** Calls the listener on the game thread after the value has changed, whoever changed it. */
    Registration onChange(Consumer<? super T> listener);
}
