package dev.hotgraft.api.ui;

/** Reads picture files. May be used from any thread. */
public interface Images {

    /**
     * Decodes the content of a PNG file.
     *
     * @throws IllegalArgumentException if it is not a whole PNG file, or is too large for an {@link Image}
     */
    Image fromPng(byte[] file);
}
