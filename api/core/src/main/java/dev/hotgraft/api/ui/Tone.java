package dev.hotgraft.api.ui;

/** What a piece of text means to the reader. The theme chooses the colour. */
public enum Tone {
    NORMAL,
    MUTED,
    GOOD,
    WARNING,
    BAD
}
