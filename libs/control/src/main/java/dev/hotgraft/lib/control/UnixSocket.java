package dev.hotgraft.lib.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** A Linux game's Unix socket, in a folder that only its user can enter. */
record UnixSocket(Path path) implements ControlSocket {

    private static final int LONGEST_ADDRESS_BYTES = 100;

    private interface Use<T> {
        T at(UnixDomainSocketAddress address) throws IOException;
    }

    private record Open(ServerSocketChannel server) implements Listener {
        @Override
        public SocketChannel accept() throws IOException {
            return server.accept();
        }

        @Override
        public void admit(SocketChannel client) {}

        @Override
        public void close() throws IOException {
            server.close();
        }
    }

    @Override
    public Listener listen() throws IOException {
        Files.createDirectories(
                path.resolveSibling(""),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Files.deleteIfExists(path);
        return new Open(withAddress(
                address -> ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address)));
    }

    @Override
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
