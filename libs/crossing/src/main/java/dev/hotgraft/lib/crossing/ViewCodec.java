package dev.hotgraft.lib.crossing;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.memory.View;
import org.jspecify.annotations.Nullable;

/** A view for a pointer to a struct. */
public record ViewCodec(int offset, Class<?> type, Memory memory) implements Codec {

    @Override
    public @Nullable Object read(Call call) {
        return fromResult(call, call.word(offset));
    }

    @Override
    public void pass(Call call, @Nullable Object value) {
        call.pass(offset, View.addressOf(value), -1);
    }

    @Override
    public @Nullable Object fromResult(Call call, long bits) {
        return bits == 0 ? null : memory.view(bits, type);
    }

    @Override
    public long toResult(Call call, @Nullable Object value) {
        return View.addressOf(value);
    }
}
