package dev.hotgraft.api.symbol;

/** The virtual methods of a class, or of one object. */
public interface Vtable {

    /** The name of the class, or an empty one if it has no run-time type information. */
    String className();

    /** How many methods it has. No file says, so this counts the entries that lead to code. */
    int length();

    /**
     * A method. The first parameter of its signature is {@code this}.
     *
     * @param slot counts from 0
     */
    <T> GameFunction<T> method(int slot, Class<T> signature);
}
