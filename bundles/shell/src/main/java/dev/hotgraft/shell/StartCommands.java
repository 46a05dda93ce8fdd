package dev.hotgraft.shell;

import dev.hotgraft.lib.control.Reply;
import dev.hotgraft.lib.control.Request;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.mods.Mods;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Runs the commands of {@code --exec}, after the first mods have started and before the game does. */
@Component(
        immediate = true,
        service = {})
public final class StartCommands {

    @Activate
    public StartCommands(@Reference Host host, @Reference GameLoop loop, @Reference Mods mods, @Reference Shell shell) {
        if (!host.launch().commands().isEmpty()
                && !host.lasting("shell.commandsRun", AtomicBoolean::new).getAndSet(true)) {
            // Not on the held thread, which must be free to do what the commands ask of it.
            Executor ownThread = work ->
                    Thread.ofPlatform().name("hotgraft command").daemon().start(work);
            loop.holdUntil(mods.started().thenRunAsync(() -> runAll(host, shell), ownThread));
        }
    }

    private static void runAll(Host host, Shell shell) {
        for (String command : host.launch().commands()) {
            Reply reply = shell.execute(new Request(List.of(command), false, System.getProperty("user.dir")), false);
            if (reply.succeeded()) {
                host.log("shell").info("> " + command + "\n" + reply.text());
            } else {
                host.alert("--exec \"" + command + "\" failed: " + reply.text());
            }
        }
    }
}
