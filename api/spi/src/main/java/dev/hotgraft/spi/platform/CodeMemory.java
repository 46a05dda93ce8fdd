package dev.hotgraft.spi.platform;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongPredicate;

/** Executable and read-only memory. No page stays both writable and executable. Thread-safe. */
public interface CodeMemory {

    /** All code from {@link #allocateNear} has as much zeroed, writable memory this many bytes above it. */
    int DATA_DISTANCE = 256 << 10;

    /** The instruction of one byte that {@link #trap} diverts. */
    byte TRAP = 0x06;

    /** An edit whose bytes no thread can be in the middle of. */
    long UNATTENDED = 0;

    /**
     * A change to memory that the game may be using.
     *
     * @param meanwhile code that does what the old bytes did, for threads that come during the change; the address
     *     itself if they are to wait; or {@link #UNATTENDED}
     */
    @SuppressWarnings("ArrayRecordComponent") // two edits are equal only if they share their bytes
    record Edit(long address, byte[] old, byte[] replacement, long meanwhile) {}

    /** Up to {@code limit} bytes as they are without Hotgraft's edits: fewer if the memory ends. */
    byte[] read(long address, int limit);

    /** Tells the addresses that are executable at this moment. */
    LongPredicate executable();

    /**
     * Reserves room that a 32-bit displacement from {@code near} can reach. It is never freed.
     *
     * @param near 0 for anywhere
     * @return the address, which is a multiple of 16, or nothing if there is no such room
     */
    OptionalLong allocateNear(long near, int size);

    /** Fills reserved room, and says how a stack trace gets past each stretch of it. It holds the code once {@link #publish} or {@link #apply} has next been called. */
    void stage(long address, byte[] code, List<Stretch> stretches);

    void publish();

    /** From now on, a thread that meets a {@link #TRAP} at {@code address} goes on at {@code target}. */
    void trap(long address, long target);

    /**
     * Makes all of these edits, or none.
     *
     * @throws IllegalStateException if the system refuses, a thread is stuck, or the old bytes are not there
     */
    void apply(List<Edit> edits);

    /** Takes edits back, and returns those that must stay because something else has changed their bytes since. */
    List<Edit> revert(List<Edit> edits);

    /** Drops all record of an edit whose memory is gone. */
    void forget(Edit edit);

    /** Records that a pointer to some code of Hotgraft's has taken the place of one to the game's. */
    void standsFor(long ours, long theirs);

    /** What a pointer to a function would be without Hotgraft. */
    long behind(long pointer);
}
