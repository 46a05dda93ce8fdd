package dev.hotgraft.cli;

/** A command cannot be carried out. The message names the cause and the cure. */
final class Failure extends Exception {

    Failure(String message) {
        super(message);
    }
}
