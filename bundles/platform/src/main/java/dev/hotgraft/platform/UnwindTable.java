package dev.hotgraft.platform;

import dev.hotgraft.spi.platform.Os;
import dev.hotgraft.spi.platform.Stretch;
import java.util.List;

/** Tells the system how to unwind the code of one block. By default that needs nothing. */
public interface UnwindTable {
    /** The room that it may take. */
    int BYTES = Os.CURRENT == Os.WINDOWS ? 512 << 10 : 0;

    default void add(long code, List<Stretch> stretches) {}

    /** Makes what has been added count. */
    default void publish() {}
}
