package dev.hotgraft.api;

/**
 * The game left a call by a C++ exception or a {@code longjmp}, or has crashed in a call that a mod made.
 *
 * <p>A hook handler that lets this pass out of {@code next} is not at fault, and the game's exception goes on to the
 * game's own handler. If the handler catches it and returns, the game's caller sees a normal return. Thrown from a
 * mod's own call into the game, it is an exception like any other.
 */
public final class GameException extends RuntimeException {

    public GameException(String message) {
        super(message);
    }
}
