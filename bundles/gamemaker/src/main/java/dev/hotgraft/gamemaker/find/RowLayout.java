package dev.hotgraft.gamemaker.find;

import dev.hotgraft.spi.call.CheckedMemory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The two forms of a row of the builtin registry. */
enum RowLayout {
    INLINE(80, 64),
    POINTER(24, 8);

    private static final int MOST_ARGUMENTS = 63;

    final int bytes;
    private final int routineAt;

    RowLayout(int bytes, int routineAt) {
        this.bytes = bytes;
        this.routineAt = routineAt;
    }

    /** Null if what is there is no row. */
    @Nullable
    Routine read(ByteBuffer rows, int index, Image image, NameReader names) {
        int at = index * bytes;
        long address = rows.getLong(at + routineAt);
        int arguments = rows.getInt(at + routineAt + Long.BYTES);
        if (!image.isCode(address) || arguments < -1 || arguments > MOST_ARGUMENTS) {
            return null;
        }
        String name = this == POINTER ? names.at(rows.getLong(at)) : nameIn(rows, at);
        return name == null ? null : new Routine(name, address, arguments);
    }

    private @Nullable String nameIn(ByteBuffer rows, int at) {
        byte[] name = new byte[routineAt];
        rows.get(at, name);
        int length = NameReader.lengthAt(name, 0, name.length - 1);
        return length == 0 ? null : new String(name, 0, length, StandardCharsets.US_ASCII);
    }

    /** As many rows as there is memory for at that address, or none. */
    ByteBuffer copy(long address, int count) {
        byte[] rows = new byte[count * bytes];
        return ByteBuffer.wrap(CheckedMemory.tryRead(address, rows) ? rows : new byte[0])
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
