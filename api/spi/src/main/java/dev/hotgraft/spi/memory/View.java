package dev.hotgraft.spi.memory;

import org.jspecify.annotations.Nullable;

/** What the class of every view extends. Two views are equal if they show the same struct in the same way. */
public abstract class View {

    /** Watches over memory that will be freed. */
    public interface Bounds {
        /** Throws unless these bytes may be used now. */
        void check(long address, int size);
    }

    private final long address;
    private final @Nullable Bounds bounds;

    protected View(long address, @Nullable Bounds bounds) {
        this.address = address;
        this.bounds = bounds;
    }

    public static boolean isView(Class<?> type) {
        return type.isInterface() && !type.getName().startsWith("java.");
    }

    /**
     * Where a view's struct is, or 0 for null.
     *
     * @throws IllegalArgumentException if it is not a view
     */
    public static long addressOf(@Nullable Object view) {
        return switch (view) {
            case null -> 0;
            case View made -> made.field(0, 0);
            default -> throw new IllegalArgumentException(view.getClass().getName() + " is not a view from Memory");
        };
    }

    /** Another view of this class, which spares a reflective constructor call. */
    public abstract View at(long otherAddress, @Nullable Bounds otherBounds);

    public final @Nullable Bounds bounds() {
        return bounds;
    }

    /** The address of a field, once that is known to be usable. */
    public final long field(long offset, int size) {
        if (bounds != null) {
            bounds.check(address + offset, size);
        }
        return address + offset;
    }

    @Override
    @SuppressWarnings("EqualsGetClass") // each class is final
    public final boolean equals(@Nullable Object other) {
        return other != null && other.getClass() == getClass() && ((View) other).address == address;
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(address);
    }

    @Override
    public final String toString() {
        return getClass().getInterfaces()[0].getSimpleName() + " at 0x" + Long.toHexString(address);
    }
}
