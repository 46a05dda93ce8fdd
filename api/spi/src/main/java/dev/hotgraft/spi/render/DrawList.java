package dev.hotgraft.spi.render;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One frame's triangles, in plain native buffers. Hold its lock to read or write it, so that a renderer on another
 * thread sees only finished frames. Refilling it allocates nothing.
 *
 * <p>A vertex is two floats of position, in pixels from the top left, two floats of texture position, and the bytes
 * red, green, blue and alpha. An index is an {@code int}.
 */
public final class DrawList {

    public static final int VERTEX_BYTES = 20;
    public static final int TEXTURE_POSITION_OFFSET = 8;
    public static final int COLOUR_OFFSET = 16;

    /** A run of indices with one texture or none, to be clipped to a box. */
    public static final class Batch {
        public @Nullable Texture texture;
        public int firstIndex;
        public int indexCount;
        public int left;
        public int top;
        public int right;
        public int bottom;
    }

    private final Buffer vertices = new Buffer();
    private final Buffer indices = new Buffer();
    private final List<Batch> batches = new ArrayList<>();
    private int batchCount;

    /** Native memory that grows. */
    public static final class Buffer {
        private ByteBuffer bytes = ByteBuffer.allocateDirect(0);
        private long address;

        /** Returns the bytes to append to, with at least this many to spare. */
        public ByteBuffer reserve(int more) {
            if (bytes.remaining() < more) {
                bytes = ByteBuffer.allocateDirect((bytes.position() + more) * 2)
                        .order(ByteOrder.nativeOrder())
                        .put(bytes.flip());
                address = MemorySegment.ofBuffer(bytes.slice(0, 0)).address();
            }
            return bytes;
        }

        public long address() {
            return address;
        }

        public int size() {
            return bytes.position();
        }
    }

    public void clear() {
        vertices.bytes.clear();
        indices.bytes.clear();
        while (batchCount > 0) {
            batches.get(--batchCount).texture = null;
        }
    }

    public Buffer vertices() {
        return vertices;
    }

    public Buffer indices() {
        return indices;
    }

    /** Returns a further batch, for the caller to fill in. */
    public Batch addBatch() {
        if (batchCount == batches.size()) {
            batches.add(new Batch());
        }
        return batches.get(batchCount++);
    }

    /** Those of all its batches. */
    public Set<Texture> textures() {
        return batches.stream()
                .flatMap(batch -> Stream.ofNullable(batch.texture))
                .collect(Collectors.toSet());
    }

    public int batchCount() {
        return batchCount;
    }

    public Batch batch(int index) {
        return batches.get(index);
    }
}
