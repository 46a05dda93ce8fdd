package dev.hotgraft.cli;

import dev.hotgraft.lib.control.ControlSocket;
import dev.hotgraft.lib.control.Reply;
import dev.hotgraft.lib.control.Request;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.net.BindException;
import java.net.SocketException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hotgraft ctl}. */
@Command(
        name = "ctl",
        description = "Runs a shell command in a game that was started with --control.",
        modelTransformer = CtlCommand.class)
final class CtlCommand implements Callable<Integer>, CommandLine.IModelTransformer {

    // A script may call this right after it has launched the game.
    private static final Duration FOR_GAME_TO_APPEAR = Duration.ofSeconds(3);
    private static final Duration FOR_ENDPOINT_TO_OPEN = Duration.ofSeconds(60);
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "The game's home folder. Not needed if one game runs, in its default home.")
    private @Nullable Path home;

    @Option(names = "--json", description = "Prints the result as one JSON value.")
    private boolean json;

    @Parameters(
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "The command and its arguments. `help` lists the commands.")
    private List<String> words = new ArrayList<>();

    /** Options after the command's name are the command's own. */
    @Override
    public CommandLine.Model.CommandSpec transform(CommandLine.Model.CommandSpec command) {
        command.parser().stopAtPositional(true);
        return command;
    }

    @Override
    public Integer call() throws IOException, InterruptedException, Failure {
        if (words.size() > 1 && words.getLast().equals("--json")) {
            json = true;
            words.removeLast();
        }
        Reply reply;
        try (SocketChannel game = connect()) {
            new Request(words, json, System.getProperty("user.dir"))
                    .writeTo(new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(game))));
            reply = Reply.readFrom(new DataInputStream(Channels.newInputStream(game)));
        } catch (UTFDataFormatException _) {
            throw new Failure("An argument may have at most 65,535 bytes.");
        } catch (EOFException | SocketException _) {
            throw new Failure("The game ended before it answered.");
        }
        if (!reply.succeeded()) {
            throw new Failure(reply.text());
        }
        if (!reply.text().isEmpty()) {
            System.out.println(reply.text());
        }
        return 0;
    }

    private SocketChannel connect() throws IOException, InterruptedException, Failure {
        long start = System.nanoTime();
        while (true) {
            Duration waited = Duration.ofNanos(System.nanoTime() - start);
            Optional<ControlSocket> socket = findGame();
            if (socket.isEmpty() && waited.compareTo(FOR_GAME_TO_APPEAR) > 0) {
                throw new Failure("No game is running with mods and --control "
                        + (home == null
                                ? "in a default home. Name its home with --home, or start"
                                : "in " + home + ". Start")
                        + " it with: hotgraft run --control -- GAME");
            }
            try {
                if (socket.isPresent()) {
                    return socket.get().connect();
                }
            } catch (BindException | AccessDeniedException _) {
                throw new Failure("The game belongs to another user.");
            } catch (IOException e) {
                if (waited.compareTo(FOR_ENDPOINT_TO_OPEN) > 0) {
                    throw new Failure(
                            "The game does not answer (" + e.getMessage() + "). Its logs/latest.log may say why.");
                }
            }
            Thread.sleep(BETWEEN_TRIES);
        }
    }

    private Optional<ControlSocket> findGame() throws IOException, Failure {
        List<ControlSocket> sockets = new ArrayList<>();
        List<Path> homes = new ArrayList<>();
        for (Path candidate : home == null ? defaultHomes() : List.of(home)) {
            for (ControlSocket socket : ControlSocket.promisedIn(candidate)) {
                sockets.add(socket);
                homes.add(candidate);
            }
        }
        if (sockets.size() > 1) {
            throw new Failure(
                    "Several games are running with --control. Give each its own home, and name one with --home:"
                            + homes.stream().map(path -> "\n  " + path).collect(Collectors.joining()));
        }
        return sockets.stream().findFirst();
    }

    private static List<Path> defaultHomes() throws IOException {
        try (Stream<Path> homes = Files.list(Path.of(System.getProperty("hotgraft.homes")))) {
            return homes.sorted().toList();
        } catch (NoSuchFileException _) {
            return List.of();
        }
    }
}
