package dev.hotgraft.lib.control;

import dev.hotgraft.lib.files.SafeFiles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.List;

/**
 * A Windows game's socket, since Wine has no Unix ones. Anyone on the machine can reach its port, so a client must begin
 * with a secret. That and the port are in the ticket, in a folder that only the user can enter.
 */
record LoopbackSocket(Path ticket) implements ControlSocket {
    private static final int SECRET_BYTES = 32;
    private static final int MILLIS_FOR_SECRET = 5000;

    private record Guarded(ServerSocketChannel server, ByteBuffer secret) implements Listener {
        @Override
        public SocketChannel accept() throws IOException {
            return server.accept();
        }

        @Override
        public void admit(SocketChannel client) throws IOException {
            client.socket().setSoTimeout(MILLIS_FOR_SECRET);
            if (!MessageDigest.isEqual(
                    bytesOfSecret(), client.socket().getInputStream().readNBytes(SECRET_BYTES))) {
                throw new IOException("It did not begin with the game's secret");
            }
        }

        private byte[] bytesOfSecret() {
            byte[] bytes = new byte[SECRET_BYTES];
            secret.get(0, bytes);
            return bytes;
        }

        @Override
        public void close() throws IOException {
            server.close();
        }
    }

    @Override
    public Listener listen() throws IOException {
        Path folder = Files.createDirectories(ticket.resolveSibling(""));
        AclFileAttributeView access = Files.getFileAttributeView(folder, AclFileAttributeView.class);
        access.setAcl(List.of(AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(folder.getFileSystem()
                        .getUserPrincipalLookupService()
                        .lookupPrincipalByName(System.getProperty("user.name")))
                .setPermissions(AclEntryPermission.values())
                .setFlags(AclEntryFlag.FILE_INHERIT)
                .build()));
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        ServerSocketChannel server =
                ServerSocketChannel.open(StandardProtocolFamily.INET).bind(addressOf(0));
        SafeFiles.replace(
                ticket,
                ByteBuffer.allocate(SECRET_BYTES + Integer.BYTES)
                        .put(secret)
                        .putInt(server.socket().getLocalPort())
                        .array());
        return new Guarded(server, ByteBuffer.wrap(secret));
    }

    @Override
    public SocketChannel connect() throws IOException {
        ByteBuffer content = ByteBuffer.wrap(Files.readAllBytes(ticket));
        SocketChannel game = SocketChannel.open(addressOf(content.getInt(SECRET_BYTES)));
        game.socket().setTcpNoDelay(true);
        game.write(content.limit(SECRET_BYTES));
        return game;
    }

    private static InetSocketAddress addressOf(int port) {
        return new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port);
    }
}
