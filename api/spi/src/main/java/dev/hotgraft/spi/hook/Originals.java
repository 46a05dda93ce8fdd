package dev.hotgraft.spi.hook;

/** The way past hooks, for a bundle that makes its own calls. Thread-safe. */
public interface Originals {
    /** Where a function's own code can be called now, past any hook on its entry. */
    long originalOf(long function);
}
