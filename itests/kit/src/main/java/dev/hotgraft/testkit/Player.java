package dev.hotgraft.testkit;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Someone at the keyboard and mouse. The events are real ones, sent through the X server by xdotool. */
public final class Player {

    /** A row of {@code widgets}. */
    public record Widget(String text, int x, int y, int width, int height) {}

    private final Rig rig;
    private final Game game;
    private int left;
    private int top;

    /** Waits until the game's window takes input. */
    public Player(Rig rig, Game game) {
        this.rig = rig;
        this.game = game;
        game.awaitFrames(3);
        Await.value("an input source", () -> game.status("input").getAsString(), source -> !source.equals("none"));
    }

    public Game game() {
        return game;
    }

    /** For a window that is not in the screen's corner. */
    public void windowIsAt(int x, int y) {
        left = x;
        top = y;
    }

    /** Runs xdotool with these words, such as {@code "keydown w"}. */
    public void does(String words) {
        xdotool(words.split(" "));
    }

    private void xdotool(String... words) {
        rig.start(Stream.concat(Stream.of("xdotool"), Stream.of(words)).toList())
                .finish()
                .orFail();
    }

    public void types(String text) {
        xdotool("type", "--", text);
    }

    public void pointsAt(int x, int y) {
        does("mousemove " + (left + x) + " " + (top + y));
    }

    /** Moves and clicks at once, as a touch screen does. */
    public void clicksAt(int x, int y) {
        does("mousemove " + (left + x) + " " + (top + y) + " click 1");
    }

    /** Waits for a widget with just this text, and clicks the last such. */
    public void clicks(String text) {
        Widget widget = finds(text);
        clicksAt(widget.x() + widget.width() / 2, widget.y() + widget.height() / 2);
    }

    /** Waits until the widget is there and has come to rest. */
    public Widget finds(String text) {
        List<Optional<Widget>> looks = new ArrayList<>(List.of(Optional.empty()));
        Await.value("\"" + text + "\" in the overlay", this::widgets, widgets -> {
            looks.add(widgets.stream()
                    .filter(widget -> widget.text().equals(text))
                    .reduce((_, last) -> last));
            return looks.getLast().isPresent() && looks.getLast().equals(looks.get(looks.size() - 2));
        });
        return looks.getLast().orElseThrow();
    }

    public List<Widget> widgets() {
        return List.of(new Gson().fromJson(game.ctl("widgets"), Widget[].class));
    }

    /** All that the overlay shows, a line each. */
    public String reads() {
        return widgets().stream().map(Widget::text).collect(Collectors.joining("\n", "\n", "\n"));
    }

    /** Waits until the overlay shows all of these, and returns what it shows then. */
    public String sees(String... texts) {
        return Await.value(
                List.of(texts) + " in the overlay",
                this::reads,
                shown -> Stream.of(texts).allMatch(shown::contains));
    }

    public void seesNo(String text) {
        Await.value("\"" + text + "\" to go", this::reads, shown -> !shown.contains(text));
    }

    public void opensOverlay() {
        does("key Insert");
        awaitOverlay(true);
    }

    public void closesOverlay() {
        does("key Insert");
        awaitOverlay(false);
    }

    public void awaitOverlay(boolean visible) {
        Await.value(
                "overlayVisible to be " + visible,
                () -> game.status("overlayVisible").getAsBoolean(),
                now -> now == visible);
    }

    public Picture screenshot() {
        game.ctl("screenshot", "frame.png");
        return Picture.read(rig.folder().resolve("frame.png"));
    }
}
