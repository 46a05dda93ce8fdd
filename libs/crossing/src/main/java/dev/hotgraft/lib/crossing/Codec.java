package dev.hotgraft.lib.crossing;

import dev.hotgraft.spi.call.Call;
import org.jspecify.annotations.Nullable;

/** Moves a value that Java has as an object, and the game as a pointer or a struct, in and out of a call. */
public interface Codec {

    /** The argument that the frame holds. */
    @Nullable
    Object read(Call call);

    /** Makes this the argument. If it is what the frame holds already, that stays, with its address. */
    void pass(Call call, @Nullable Object value);

    /** The result, given its first word. */
    @Nullable
    Object fromResult(Call call, long bits);

    /** Makes this the result, and returns its first word. */
    long toResult(Call call, @Nullable Object value);
}
