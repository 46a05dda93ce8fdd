package dev.hotgraft.values;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.api.value.Block;
import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.memory.View;

/** Memory from the C library. An arena for each block would stop all threads each time that one is closed. */
record NativeBlock(Pooled<Long> value, int size, GameAccess memory) implements Block, View.Bounds {
    private static final NativeFunction CALLOC = NativeFunction.ofC("calloc");
    private static final NativeFunction FREE = NativeFunction.ofC("free");

    /** With a zero after it, so that it always ends as text. */
    static long allocate(int size) {
        long address = CALLOC.call(size + 1L, 1);
        if (address == 0) {
            throw new OutOfMemoryError("There is no room for a block of " + size + " bytes");
        }
        return address;
    }

    static void free(long address) {
        FREE.call(address);
    }

    @Override
    public long address() {
        return value.get();
    }

    @Override
    public <V> V view(Class<V> type) {
        return memory.view(address(), type, this);
    }

    @Override
    public void check(long field, int bytes) {
        long offset = field - address();
        if (offset < 0 || offset + bytes > size) {
            throw new BadAddressException(
                    "A field at the offset " + offset + " is outside its block of " + size + " bytes");
        }
    }

    @Override
    public String text() {
        return memory.textAt(address());
    }

    @Override
    public Block keep() {
        value.keep();
        return this;
    }

    @Override
    public void close() {
        value.close();
    }
}
