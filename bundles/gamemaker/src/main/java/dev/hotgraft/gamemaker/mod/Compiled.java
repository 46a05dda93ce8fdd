package dev.hotgraft.gamemaker.mod;

/** A function of the game's GML, by its symbol. */
public sealed interface Compiled permits BoundScript, GameEvent {
    String symbol();

    long address();

    static Compiled of(Object function) {
        if (function instanceof Compiled compiled) {
            return compiled;
        }
        throw new IllegalArgumentException("A Script or an Event must come from Scripts");
    }
}
