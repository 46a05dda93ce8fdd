package dev.hotgraft.platform;

/** A run of pages with one protection, whose bits are those of {@code mprotect}. */
public record Mapping(long start, long end, int protection) {
    public static final long PAGE_BYTES = 4096;
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int EXECUTE = 4;
    public static final int READ_WRITE = READ | WRITE;
    public static final int READ_EXECUTE = READ | EXECUTE;

    public boolean isCode() {
        return (protection & READ_EXECUTE) == READ_EXECUTE;
    }
}
