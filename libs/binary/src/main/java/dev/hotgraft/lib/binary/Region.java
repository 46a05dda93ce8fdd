package dev.hotgraft.lib.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A section of an image, with its bytes as the file has them. */
public record Region(String name, long offset, ByteBuffer bytes, boolean isCode) {

    public boolean contains(long other) {
        return other >= offset && other - offset < bytes.limit();
    }

    ByteBuffer from(long other) {
        int start = (int) (other - offset);
        return bytes.slice(start, bytes.limit() - start).order(ByteOrder.LITTLE_ENDIAN);
    }
}
