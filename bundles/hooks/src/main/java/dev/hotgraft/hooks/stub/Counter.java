package dev.hotgraft.hooks.stub;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.platform.CodeMemory;
import java.lang.invoke.VarHandle;

/** Three words that stubs count calls in. The count only grows, so that any number of readers can share it. */
public record Counter(long address) {
    static final int OWNER = 0;
    static final int OWN = 8;
    static final int SHARED = 16;
    static final int BYTES = 24;

    public static Counter near(long code, CodeMemory memory) {
        return new Counter(Assembly.reserve(memory, code, BYTES) + CodeMemory.DATA_DISTANCE);
    }

    public long calls() {
        VarHandle.acquireFence();
        return RawMemory.getLong(address + OWN) + RawMemory.getLong(address + SHARED);
    }
}
