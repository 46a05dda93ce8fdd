package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A buffer that is filled anew for each frame, and grows. */
final class DynamicBuffer {
    private final long device;
    private final long context;
    private final int binding;
    // The buffer, and what a map of it fills in.
    private final MemorySegment memory = Arena.ofAuto().allocate(JAVA_LONG, 3);
    private int capacity;

    DynamicBuffer(long device, long context, int binding) {
        this.device = device;
        this.context = context;
        this.binding = binding;
    }

    long buffer() {
        return memory.get(JAVA_LONG, 0);
    }

    /** An array of just this buffer. */
    long asArray() {
        return memory.address();
    }

    void fill(long content, int bytes) {
        if (bytes > capacity) {
            close();
            try (Arena arena = Arena.ofConfined()) {
                memory.set(
                        JAVA_LONG,
                        0,
                        Com.create(
                                "a buffer",
                                device,
                                D3d.CREATE_BUFFER,
                                Com.fields(arena, 2 * bytes, D3d.USAGE_DYNAMIC, binding, D3d.CPU_WRITES, 0, 0),
                                0));
            }
            capacity = 2 * bytes;
        }
        Com.check(
                "to fill a buffer",
                Com.method(context, D3d.MAP)
                        .call(context, buffer(), 0, D3d.MAP_DISCARD, 0, memory.address() + Long.BYTES));
        RawMemory.copy(content, memory.getAtIndex(JAVA_LONG, 1), bytes);
        Com.call(context, D3d.UNMAP, buffer(), 0);
    }

    void close() {
        Com.release(buffer());
        memory.set(JAVA_LONG, 0, 0);
        capacity = 0;
    }
}
