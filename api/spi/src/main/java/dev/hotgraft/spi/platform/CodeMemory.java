package dev.hotgraft.spi.platform;

import java.util.OptionalLong;

/** Executable memory. No page stays both writable and executable. */
public interface CodeMemory {

    /** Up to {@code limit} bytes of code from this address on. Empty if it is not in readable code. */
    byte[] read(long address, int limit);

    /**
     * Reserves room that a 32-bit displacement from {@code near} can reach. It is never freed.
     *
     * @return the address, which is a multiple of 16, or nothing if there is no such room
     */
    OptionalLong allocateNear(long near, int size);

    /**
     * Writes code that no thread is running.
     *
     * @throws IllegalStateException if the system refuses
     */
    void write(long address, byte[] bytes);

    /**
     * Replaces the first bytes of a function that other threads may be running.
     *
     * @param meanwhile code that does what the function does, for calls that begin during the change
     * @throws IllegalStateException if the system refuses, or a thread does not leave those bytes; nothing has then changed
     */
    void replaceEntry(long address, byte[] bytes, long meanwhile);
}
