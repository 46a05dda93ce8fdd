package dev.hotgraft.spi.shell;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The service type of an object with Gogo commands. A command returns records, maps, lists or text, which the shell
 * prints as JSON or as a table.
 */
public interface Commands {

    String SCOPE = "hotgraft";

    /** The session variable with the folder that a relative path starts from. */
    String FOLDER = "PWD";

    /** A session variable that is set if the command was typed in the overlay. */
    String IN_OVERLAY = "IN_OVERLAY";

    /** Waits for a change that needs the game thread. */
    static <T extends @Nullable Object> T await(CompletableFuture<T> change) {
        try {
            return change.get(1, TimeUnit.MINUTES);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (TimeoutException | InterruptedException e) {
            throw new CommandException(
                    "The game has drawn no frame for a minute. The change is made when it draws one.");
        }
    }
}
