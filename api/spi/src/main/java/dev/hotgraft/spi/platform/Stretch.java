package dev.hotgraft.spi.platform;

/** A part of some generated code, as distances from its start, and how to get from there to the code that called it. */
public record Stretch(int start, int end, Caller caller) {

    /** Where the return address and the caller's registers are. */
    public sealed interface Caller {}

    /** The return address is this many bytes above the stack pointer, and the registers are as they came. */
    public record Depth(int bytes) implements Caller {
        public static final Depth NONE = new Depth(0);
    }

    /** All is in the {@code struct call} that rbx points to. */
    public record SavedCall() implements Caller {}

    /**
     * It is a copy of some of the game's instructions, and all is as it is at each of those.
     *
     * @param starts has, at each instruction's distance from the first, its distance in the copy
     * @param length how many bytes the instructions had
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Moved(long address, int[] starts, int length) implements Caller {}
}
