package dev.hotgraft.spi.call;

/** What a parameter or a result is to the calling convention. */
public sealed interface NativeType permits Scalar, Struct {

    int size();

    int alignment();
}
