package dev.hotgraft.lib.binary;

/**
 * A name that a file defines.
 *
 * @param offset its distance from the start of the file's image in memory
 * @param size in bytes, or 0 if the file does not say
 */
public record Symbol(String name, long offset, long size, Kind kind) {

    public enum Kind {
        FUNCTION,
        DATA,
        /** A function whose code is chosen when the file is loaded. The offset is that of the chooser. */
        INDIRECT_FUNCTION;

        public static Kind of(boolean isCode) {
            return isCode ? FUNCTION : DATA;
        }
    }
}
