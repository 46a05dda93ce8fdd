package dev.hotgraft.api;

/** Something that stays in effect until it is closed or its mod stops. A mod need not keep or close it. */
public interface Registration extends AutoCloseable {

    /** Undoes the registration. May be called from any thread, and more than once. */
    @Override
    void close();
}
