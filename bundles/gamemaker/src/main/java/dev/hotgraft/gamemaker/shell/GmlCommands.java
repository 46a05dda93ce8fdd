package dev.hotgraft.gamemaker.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.gamemaker.GmlException;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.gamemaker.Adapter;
import dev.hotgraft.gamemaker.GameMaker;
import dev.hotgraft.gamemaker.Running;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The test host. */
@Component(service = Commands.class)
@GogoCommand(scope = Commands.SCOPE, function = "gml")
public final class GmlCommands implements Commands {
    record Written(String file) {}

    private final Path home;
    private final Mods mods;
    private final GameMaker gameMaker;

    @Activate
    public GmlCommands(@Reference Host host, @Reference Mods mods, @Reference GameMaker gameMaker) {
        this.home = host.launch().home();
        this.mods = mods;
        this.gameMaker = gameMaker;
    }

    @Descriptor("Calls, reads and sets a GameMaker game by name, or reports on it. `gml` alone lists the ways")
    public Object gml(CommandSession session, Object... words) throws InterruptedException {
        Words command = Words.parse(Stream.of(words).map(GmlCommands::textOf).toArray(String[]::new));
        Adapter adapter = gameMaker.adapter();
        if (command.verb() == Words.Verb.REPORT) {
            return report(
                    adapter,
                    command.operands().isEmpty()
                            ? home.resolve("logs/gamemaker-report.txt")
                            : Path.of(String.valueOf(session.get(Commands.FOLDER)))
                                    .resolve(command.first()));
        }
        if (command.verb() == Words.Verb.SCRIPT || command.verb() == Words.Verb.EVENT) {
            adapter.requireScripts();
        }
        try {
            return ask(adapter, command, System.nanoTime() + command.timeout().toNanos());
        } catch (TimeoutException _) {
            throw new CommandException(
                    "The request has expired after " + command.timeout().toMillis() / 1e3 + " s"
                            + (command.verb() == Words.Verb.INTEROP ? "" : ", and was not run")
                            + ". The game is loading, paused or slow. Give it longer with --timeout SECONDS.");
        } catch (ExecutionException e) {
            throw explained(Objects.requireNonNull(e.getCause()));
        }
    }

    /** In a line of Gogo's, brackets are its own syntax, which has dropped commas and quotes by now. */
    private static String textOf(@Nullable Object word) {
        if (word == null || word instanceof CharSequence || word instanceof Number || word instanceof Boolean) {
            return String.valueOf(word);
        }
        throw new CommandException("Put a JSON array or object in single quotes, as in '[1, 2]'.");
    }

    private Object ask(Adapter adapter, Words command, long deadline)
            throws ExecutionException, InterruptedException, TimeoutException {
        if (command.verb() == Words.Verb.WAIT) {
            until(deadline, adapter.started().handle((_, _) -> true));
            until(deadline, mods.parts());
            return adapter.requests().ask(command::frames, command.frames(), deadline);
        }
        Running running = until(deadline, adapter.started());
        // This is answered after the mods that waited for GML have had their chance to start.
        until(deadline, mods.parts());
        return command.verb() == Words.Verb.INTEROP
                ? until(deadline, running.interop().refresh())
                : adapter.requests().ask(() -> new Driver(running.session()).answer(command), 0, deadline);
    }

    private static <T> T until(long deadline, CompletableFuture<T> result)
            throws ExecutionException, InterruptedException, TimeoutException {
        return result.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    }

    private static RuntimeException explained(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        return switch (failure) {
            case CommandException known -> known;
            case GmlException error ->
                new CommandException(message
                        + error.gmlStack().stream()
                                .map(line -> "\n  at " + line)
                                .collect(Collectors.joining()));
            case MissingSymbolException _ -> new CommandException("That cannot be done: " + message + ".");
            case GameException _, IllegalArgumentException _, IllegalStateException _, IndexOutOfBoundsException _ ->
                new CommandException(message + ".");
            default -> new IllegalStateException(failure);
        };
    }

    private static Written report(Adapter adapter, Path file) {
        try {
            SafeFiles.replace(file, adapter.report().getBytes(UTF_8));
            return new Written(file.toAbsolutePath().toString());
        } catch (IOException e) {
            throw new CommandException("The report cannot be written to " + file + " (" + e + "). Name another file.");
        }
    }
}
