package dev.hotgraft.overlay;

import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.overlay.imgui.Widget;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The shell's view of the overlay. */
@Component(service = Commands.class)
@GogoCommand(
        scope = Commands.SCOPE,
        function = {"overlay", "widgets", "screenshot"})
public final class OverlayCommands implements Commands {

    private static final Duration FIRST_FRAME_PATIENCE = Duration.ofSeconds(10);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);

    private final GameLoop loop;
    private final Overlay overlay;

    @Activate
    public OverlayCommands(@Reference GameLoop loop, @Reference Overlay overlay) {
        this.loop = loop;
        this.overlay = overlay;
    }

    @Descriptor("Opens the overlay (open, or open TAB, or open Mods ID PAGE) or closes it (close)")
    public void overlay(String... words) {
        String verb = words.length == 0 ? "" : words[0];
        boolean opens = verb.equalsIgnoreCase("open");
        if (!opens && !(verb.equalsIgnoreCase("close") && words.length == 1)) {
            throw new CommandException("Say `overlay open`, `overlay open TAB` or `overlay close`.");
        }
        Commands.await(loop.betweenFrames(() -> {
            if (words.length > 1) {
                overlay.tabs().reveal(words[1], List.of(words).subList(2, words.length));
            }
            overlay.setOpen(opens);
        }));
        // Before the game's first frame, as with --exec, it shows once there is one.
        if (overlay.display().presenting() != null && (opens || overlay.problem() == null)) {
            Commands.await(overlay.watchers().watch());
        }
    }

    @Descriptor("Lists the texts and widgets that the overlay shows, with their places in pixels")
    public List<Widget> widgets() throws InterruptedException {
        renderer();
        return Commands.await(overlay.watchers().watch());
    }

    @Descriptor("Saves the next frame as a PNG file, with the overlay in it")
    public void screenshot(CommandSession session, String file) throws InterruptedException {
        Path path = Path.of(String.valueOf(session.get(Commands.FOLDER))).resolve(file);
        byte[] png = Png.encode(Commands.await(renderer().capture()));
        try {
            SafeFiles.replace(path, png);
        } catch (IOException e) {
            throw new CommandException(
                    path + " cannot be written (" + e + "). Name a file in a folder that you may write to.");
        }
    }

    private Renderer renderer() throws InterruptedException {
        for (long look = 0; look < FIRST_FRAME_PATIENCE.dividedBy(BETWEEN_LOOKS); look++) {
            if (overlay.display().presenting() instanceof Renderer renderer) {
                return renderer;
            }
            Thread.sleep(BETWEEN_LOOKS);
        }
        throw new CommandException("The game has drawn no frame through a graphics API that Hotgraft knows.");
    }
}
