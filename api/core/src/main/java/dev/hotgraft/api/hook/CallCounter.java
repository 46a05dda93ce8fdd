package dev.hotgraft.api.hook;

import dev.hotgraft.api.Registration;

/** Counts the calls of a function on all threads, until it is closed. */
public interface CallCounter extends Registration {
    long calls();
}
