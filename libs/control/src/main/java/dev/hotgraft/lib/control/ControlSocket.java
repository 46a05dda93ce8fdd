package dev.hotgraft.lib.control;

import dev.hotgraft.lib.files.Runs;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Where a game takes commands, from its own user alone. */
public sealed interface ControlSocket permits UnixSocket, LoopbackSocket {

    /** The game's end. */
    interface Listener extends Closeable {
        SocketChannel accept() throws IOException;

        /** Call it before anything is read. Throws if the client is not the game's user. */
        void admit(SocketChannel client) throws IOException;
    }

    /** The socket of the run that has this scratch folder. */
    static ControlSocket of(Path scratch) {
        Path folder = scratch.resolve("control");
        return Runs.isOfWindows(scratch)
                ? new LoopbackSocket(folder.resolve("ticket"))
                : new UnixSocket(folder.resolve("socket"));
    }

    /** The sockets that running games of this home have opened, or are about to. */
    static List<ControlSocket> promisedIn(Path home) throws IOException {
        Path runs = home.resolve("run");
        List<ControlSocket> sockets = new ArrayList<>();
        if (Files.isDirectory(runs)) {
            try (DirectoryStream<Path> promises = Files.newDirectoryStream(runs, "*.control")) {
                for (Path promise : promises) {
                    if (Runs.stateOf(promise) == Runs.State.GOING) {
                        sockets.add(of(runs.resolve(Runs.nameOf(promise))));
                    }
                }
            }
        }
        return sockets;
    }

    Listener listen() throws IOException;

    SocketChannel connect() throws IOException;
}
