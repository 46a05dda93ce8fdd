package dev.hotgraft.api.symbol;

/**
 * The signature of a function whose real one does not matter, or is not known. It conflicts with no other. It shows the
 * first integers and pointers, and the other arguments pass untouched. AVX vectors do so only under {@code before} hooks that change nothing.
 */
public interface Untyped {
    @Variadic
    long call(long first, long second, long third, long fourth, long fifth, long sixth);
}
