package dev.hotgraft.api.gamemaker;

import org.jspecify.annotations.Nullable;

/**
 * One of GameMaker's own functions. A call with the wrong number of arguments throws {@link IllegalArgumentException},
 * and one that the game rejects throws {@link GmlException}.
 */
public interface Builtin {
    /** The {@link #argumentCount} of one that takes any number. */
    int ANY = -1;

    String name();

    int argumentCount();

    GmlValue call(@Nullable Object... arguments);

    /** See {@link Script#as(GmlValue, GmlValue)}. */
    Builtin as(GmlValue self, GmlValue other);

    default Builtin as(GmlValue self) {
        return as(self, self);
    }

    /**
     * Calls it with numbers and for a number, which allocates nothing. A handle gives its index, and no result NaN.
     *
     * @throws IllegalStateException if the result is of another kind
     */
    double number(double... arguments);

    double number();

    double number(double first);

    double number(double first, double second);

    double number(double first, double second, double third);

    double number(double first, double second, double third, double fourth);

    double number(double first, double second, double third, double fourth, double fifth);
}
