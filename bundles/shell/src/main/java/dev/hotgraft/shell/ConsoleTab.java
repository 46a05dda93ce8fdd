package dev.hotgraft.shell;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.lib.control.Reply;
import dev.hotgraft.lib.control.Request;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.overlay.Tab;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The shell, in the overlay. Commands run one after another, off the game thread, since many wait for a frame. */
@Component(service = Tab.class)
public final class ConsoleTab implements Tab {

    private static final int MOST_LINES = 5000;
    private static final float PROMPT_HEIGHT = 38;

    private record Line(String text, Tone tone) {}

    private final Shell shell;
    private final String folder;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("hotgraft command").daemon().factory());
    private volatile List<Line> lines = List.of(
            new Line("Type help for the list of commands. The up and down keys bring back earlier ones.", Tone.MUTED));
    private boolean focused;

    @Activate
    public ConsoleTab(@Reference Host host, @Reference Shell shell) {
        this.shell = shell;
        this.folder = host.launch().home().toString();
    }

    @Deactivate
    void close() {
        worker.shutdown();
    }

    @Override
    public String title() {
        return "Console";
    }

    @Override
    public int order() {
        return 40;
    }

    @Override
    public void hidden() {
        focused = false;
    }

    @Override
    public void draw(Ui ui) {
        List<Line> shown = lines;
        ui.feed(
                "output",
                shown.size(),
                -PROMPT_HEIGHT,
                row -> ui.code(shown.get(row).text(), shown.get(row).tone()));
        if (!focused) {
            focused = true;
            ui.focusNext();
        }
        ui.prompt("Command").ifPresent(command -> worker.execute(() -> run(command)));
    }

    private void run(String command) {
        print("> " + command, Tone.GOOD);
        Reply reply = shell.execute(new Request(List.of(command), false, folder), true);
        print(reply.text(), reply.succeeded() ? Tone.NORMAL : Tone.BAD);
    }

    private void print(String text, Tone tone) {
        List<Line> longer = Stream.concat(lines.stream(), text.lines().map(line -> new Line(line, tone)))
                .toList();
        lines = longer.subList(Math.max(0, longer.size() - MOST_LINES), longer.size());
    }
}
