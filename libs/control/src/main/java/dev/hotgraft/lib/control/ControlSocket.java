package dev.hotgraft.lib.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/** A game's Unix socket, in a folder that only its user can enter. */
public record ControlSocket(Path path) {

    private static final String PROMISE = ".control";
    private static final int LONGEST_ADDRESS_BYTES = 100;

    private interface Use<T> {
        T at(UnixDomainSocketAddress address) throws IOException;
    }

    /** The socket of the run that has this scratch folder. */
    public static ControlSocket of(Path scratch) {
        return new ControlSocket(scratch.resolve("control/socket"));
    }

    /** The sockets that running games of this home have opened, or are about to. */
    public static List<ControlSocket> promisedIn(Path home) throws IOException {
        Path runs = home.resolve("run");
        List<ControlSocket> sockets = new ArrayList<>();
        if (Files.isDirectory(runs)) {
            try (DirectoryStream<Path> promises = Files.newDirectoryStream(runs, "*" + PROMISE)) {
                for (Path promise : promises) {
                    String process = String.valueOf(promise.getFileName()).replace(PROMISE, "");
                    if (process.matches("\\d{1,9}")
                            && ProcessHandle.of(Long.parseLong(process))
                                    .flatMap(game -> game.info().command())
                                    .isPresent()) {
                        sockets.add(of(runs.resolve(process)));
                    }
                }
            }
        }
        return sockets;
    }

    public ServerSocketChannel listen() throws IOException {
        Files.createDirectories(
                path.resolveSibling(""),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Files.deleteIfExists(path);
        return withAddress(
                address -> ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address));
    }

    public SocketChannel connect() throws IOException {
        return withAddress(SocketChannel::open);
    }

    /** A socket's address is much shorter than a path may be, so a long one is reached through a link. */
    private <T> T withAddress(Use<T> use) throws IOException {
        if (path.toString().getBytes(UTF_8).length <= LONGEST_ADDRESS_BYTES) {
            return use.at(UnixDomainSocketAddress.of(path));
        }
        Path folder = Files.createTempDirectory("hotgraft");
        Path link = folder.resolve("link");
        try {
            Files.createSymbolicLink(link, path.toAbsolutePath().resolveSibling(""));
            return use.at(UnixDomainSocketAddress.of(link.resolve(String.valueOf(path.getFileName()))));
        } finally {
            Files.deleteIfExists(link);
            Files.delete(folder);
        }
    }
}
