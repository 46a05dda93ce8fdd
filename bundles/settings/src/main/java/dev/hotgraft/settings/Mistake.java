package dev.hotgraft.settings;

/** Something wrong in a settings file, in sentences for the player. */
record Mistake(int line, String message) {

    static final int NO_LINE = 0;

    String in(String file) {
        return file + (line == NO_LINE ? "" : ", line " + line) + ": " + message;
    }
}
