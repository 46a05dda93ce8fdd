package dev.hotgraft.shell;

import dev.hotgraft.api.Log;
import dev.hotgraft.lib.control.ControlSocket;
import dev.hotgraft.lib.control.Request;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.mods.Mods;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SocketChannel;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Serves {@code hotgraft ctl}, if the game was started with {@code --control}. */
@Component(
        immediate = true,
        service = {})
public final class ControlEndpoint {

    private final Log log;
    private final Shell shell;
    private final CompletableFuture<?> modsStarted;
    private ControlSocket.@Nullable Listener server;

    @Activate
    public ControlEndpoint(@Reference Host host, @Reference Mods mods, @Reference Shell shell) {
        this.log = host.log("shell");
        this.shell = shell;
        this.modsStarted = mods.started();
        if (host.launch().control()) {
            try {
                ControlSocket.Listener listening =
                        ControlSocket.of(host.launch().scratch()).listen();
                server = listening;
                Thread.ofPlatform().name("hotgraft control").daemon().start(() -> accept(listening));
            } catch (IOException e) {
                host.alert("The control endpoint cannot be opened in "
                        + host.launch().home() + ": " + e);
            }
        }
    }

    /** Connections stay open, since one of them may be waiting for this very restart. */
    @Deactivate
    void close() throws IOException {
        if (server != null) {
            server.close();
        }
    }

    private void accept(ControlSocket.Listener listening) {
        try {
            while (true) {
                SocketChannel client = listening.accept();
                Thread.ofPlatform().name("hotgraft command").daemon().start(() -> serve(listening, client));
            }
        } catch (ClosedChannelException _) {
            // The bundle has stopped.
        } catch (IOException e) {
            log.error("The control endpoint has failed", e);
        }
    }

    private void serve(ControlSocket.Listener listening, SocketChannel client) {
        try (client) {
            listening.admit(client);
            Request request =
                    Request.readFrom(new DataInputStream(new BufferedInputStream(Channels.newInputStream(client))));
            modsStarted.join();
            shell.execute(request, false)
                    .writeTo(new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(client))));
        } catch (IOException e) {
            log.warn("A control connection was dropped: " + e);
        }
    }
}
