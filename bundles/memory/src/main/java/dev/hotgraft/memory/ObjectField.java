package dev.hotgraft.memory;

import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.memory.View;
import org.jspecify.annotations.Nullable;

/** A field of a view that is a {@code String} or another view. Public for {@link ViewClass}'s code. */
public record ObjectField(Class<?> type, boolean pointer, GameAccess memory) {

    public @Nullable Object read(View struct, long offset) {
        long address = pointer ? CheckedMemory.pointerAt(struct.field(offset, Long.BYTES)) : struct.field(offset, 0);
        if (address == 0) {
            return null;
        }
        return type == String.class
                ? CheckedMemory.text(address)
                : memory.view(address, type, pointer ? null : struct.bounds());
    }

    public void write(View struct, long offset, @Nullable Object value) {
        long address = value instanceof String text ? memory.lastingText(text) : View.addressOf(value);
        CheckedMemory.store(struct.field(offset, Long.BYTES), Long.BYTES, address);
    }
}
