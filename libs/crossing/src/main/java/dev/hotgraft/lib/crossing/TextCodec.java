package dev.hotgraft.lib.crossing;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CheckedMemory;
import org.jspecify.annotations.Nullable;

/** A {@code String} for a C string. */
public record TextCodec(int offset, Memory memory) implements Codec {

    @Override
    public @Nullable Object read(Call call) {
        return fromResult(call, call.word(offset));
    }

    @Override
    public void pass(Call call, @Nullable Object value) {
        if (call.site == Call.NO_SITE || !isAt(call.word(offset), value)) {
            call.pass(offset, value == null ? 0 : call.temporaryText(value.toString()), -1);
        }
    }

    @Override
    public @Nullable Object fromResult(Call call, long bits) {
        return bits == 0 ? null : CheckedMemory.text(bits);
    }

    @Override
    public long toResult(Call call, @Nullable Object value) {
        if (value == null) {
            return 0;
        }
        // Nothing says how long the game will hold on to a result.
        return call.finishedLink != Call.NO_LINK && isAt(call.result, value)
                ? call.result
                : memory.lastingText(value.toString());
    }

    private static boolean isAt(long address, @Nullable Object text) {
        try {
            return address != 0 && CheckedMemory.text(address).equals(text);
        } catch (BadAddressException _) {
            return false;
        }
    }
}
