package dev.hotgraft.spi.call;

/** A value that fits one register. Between Java and the game it travels as the register's 64 bits. */
public enum Scalar implements NativeType {
    VOID(void.class, 0),
    BOOLEAN(boolean.class, 1),
    BYTE(byte.class, 1),
    SHORT(short.class, 2),
    INT(int.class, 4),
    LONG(long.class, 8),
    FLOAT(float.class, 4),
    DOUBLE(double.class, 8);

    private final Class<?> javaType;
    private final int size;

    Scalar(Class<?> javaType, int size) {
        this.javaType = javaType;
        this.size = size;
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

    @Override
    public int size() {
        return size;
    }

    @Override
    public int alignment() {
        return size;
    }

    /** The bits of a register that it fills. */
    public long mask() {
        return size == Long.BYTES ? -1 : (1L << (Byte.SIZE * size)) - 1;
    }

    public boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    @Override
    public String toString() {
        return javaType.getName();
    }
}
