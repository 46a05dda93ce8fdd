package dev.hotgraft.spi.shell;

/** A command cannot be carried out. The message is for the user, and names the cause and the cure. */
public final class CommandException extends RuntimeException {

    public CommandException(String message) {
        super(message);
    }
}
