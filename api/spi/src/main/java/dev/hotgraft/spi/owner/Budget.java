package dev.hotgraft.spi.owner;

/**
 * How long one of a mod's frame or tick callbacks may take.
 *
 * @param suspends whether a mod that keeps taking longer is stopped, and not only named
 */
public record Budget(double milliseconds, boolean suspends) {
    /** A quarter of a frame at 60 a second. */
    public static final Budget USUAL = new Budget(4, false);

    /** The fault of a mod that has been suspended. */
    public static final class Exceeded extends RuntimeException {
        public Exceeded(String overrun) {
            super(overrun, null, false, false);
        }
    }
}
