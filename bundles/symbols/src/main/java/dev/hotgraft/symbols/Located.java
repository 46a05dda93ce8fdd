package dev.hotgraft.symbols;

import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.symbol.Place;
import org.jspecify.annotations.Nullable;

/**
 * Where a function was found.
 *
 * @param file whose unloading makes this void, if any
 */
record Located(@Nullable GameFile file, long address, Place place) {

    /** A function that is diverted at its entry. Its size may be 0, if the name did not come with one. */
    static Located entry(GameFile file, String name, long offset, long size) {
        boolean isInside = size != 0 ? name.contains(".cold") : file.binary().isInsideFunction(offset);
        long length = size != 0
                ? size
                : file.binary()
                        .functionAround(offset)
                        .map(extent -> extent.end() - offset)
                        .orElse(0L);
        return new Located(
                file, file.addressOf(offset), new Place.Entry(file.addressOf(offset), (int) length, isInside));
    }

    boolean isValid() {
        return file == null || file.isLoaded();
    }

    /** Where a call goes at this moment, hooks included. */
    long target() {
        return switch (place) {
            case Place.Entry _ -> address;
            case Place.Pointers pointers -> pointers.target().getAsLong();
            case Place.Method method ->
                CheckedMemory.pointerAt(CheckedMemory.pointerAt(method.object()) + (long) method.slot() * Long.BYTES);
        };
    }
}
