package dev.hotgraft.spi.call;

/** A value that fits one register. Between Java and the game it travels as the register's 64 bits. */
public enum Scalar {
    VOID(void.class),
    BOOLEAN(boolean.class),
    BYTE(byte.class),
    SHORT(short.class),
    INT(int.class),
    LONG(long.class),
    FLOAT(float.class),
    DOUBLE(double.class);

    private final Class<?> javaType;

    Scalar(Class<?> javaType) {
        this.javaType = javaType;
    }

    /**
     * The scalar that a Java type stands for.
     *
     * @param pointer whether the declaration is marked as a pointer
     * @param where names the declaration in an error
     * @throws IllegalArgumentException if the type has no native counterpart
     */
    public static Scalar of(Class<?> type, boolean pointer, String where) {
        if (pointer && type != long.class) {
            throw new IllegalArgumentException(
                    where + " marks " + type.getSimpleName() + " as a @Pointer, which must be a long");
        }
        for (Scalar scalar : values()) {
            if (scalar.javaType == type) {
                return scalar;
            }
        }
        throw new IllegalArgumentException(
                where + " uses " + type.getSimpleName()
                        + ", which the game does not have. Use boolean, byte, short, int, long, float, double or @Pointer long");
    }

    public Class<?> javaType() {
        return javaType;
    }

    public boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }
}
