package dev.hotgraft.lib.crossing;

import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.Struct;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A record for a struct that is passed by value.
 *
 * @param resultAddress see {@link CallingConvention.Placement}
 */
record StructCodec(Struct struct, RecordFields fields, CallingConvention.Spot spot, int resultAddress)
        implements Codec {

    @Override
    public Object read(Call call) {
        return fromResult(call, call.word(spot.first()));
    }

    @Override
    public Object fromResult(Call call, long bits) {
        ByteBuffer bytes = bytesOf(call, bits);
        return fields.assemble(struct.fields().stream()
                .map(field -> Bits.box(field.type(), bytes.getLong(field.offset())))
                .iterator());
    }

    /** With room to read a whole word at any field. */
    private ByteBuffer room() {
        return ByteBuffer.allocate(struct.size() + Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }

    private byte[] contentOf(ByteBuffer bytes) {
        byte[] content = new byte[struct.size()];
        bytes.get(0, content);
        return content;
    }

    private ByteBuffer bytesOf(Call call, long firstWord) {
        if (spot.inMemory()) {
            return room().put(0, CheckedMemory.read(firstWord, struct.size()));
        }
        ByteBuffer bytes = room().putLong(0, firstWord);
        for (int i = 1; i < spot.words().size(); i++) {
            bytes.putLong(i * Long.BYTES, call.word(spot.words().get(i)));
        }
        return bytes;
    }

    /** Writes the fields, and leaves the padding. */
    private void fill(ByteBuffer bytes, @Nullable Object value) {
        Iterator<Object> values = fields.spread(
                        Objects.requireNonNull(value, "A struct that is passed by value cannot be null"))
                .iterator();

        for (Struct.Field field : struct.fields()) {
            long old = bytes.getLong(field.offset());
            long word = (old & ~field.type().mask())
                    | (Bits.unbox(field.type(), values.next()) & field.type().mask());
            bytes.putLong(field.offset(), word);
        }
    }

    @Override
    public void pass(Call call, @Nullable Object value) {
        boolean own = call.site == Call.NO_SITE;
        ByteBuffer bytes = own ? room() : bytesOf(call, call.word(spot.first()));
        fill(bytes, value);
        // The callee may write to a struct in memory, and `next` may be called again.
        for (int i = 0; i < spot.words().size(); i++) {
            call.pass(
                    spot.words().get(i),
                    spot.inMemory() ? call.temporary(contentOf(bytes)) : bytes.getLong(i * Long.BYTES),
                    -1);
        }
    }

    @Override
    public long toResult(Call call, @Nullable Object value) {
        ByteBuffer bytes = room();
        fill(bytes, value);
        if (spot.inMemory()) {
            long address = call.word(resultAddress);
            CheckedMemory.write(address, contentOf(bytes));
            return address;
        }
        if (spot.words().size() > 1) {
            call.setWord(spot.words().getLast(), bytes.getLong(Long.BYTES));
        }
        return bytes.getLong(0);
    }
}
