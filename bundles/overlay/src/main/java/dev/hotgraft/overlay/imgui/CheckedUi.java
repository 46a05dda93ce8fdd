package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.ui.Canvas;
import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Image;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import imgui.ImGui;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Ui} that callers get. ImGui trusts its arguments, so all are checked here, before any scope is opened. A
 * misuse is an exception in the caller's own code.
 */
public final class CheckedUi implements Ui {

    private static final int WIDGET = 40;
    private static final int WINDOW = 2000;
    private static final int MOST_DEPTH = 100;
    private static final int MOST_COLUMNS = 64;
    private static final int MOST_ROWS = 10_000_000;
    private static final float LARGEST_SIZE = 100_000;
    private static final double LARGEST_BOUND = 1e30;

    private final Toolkit kit;
    private final Allowance allowance = new Allowance();
    private int depth;

    private CheckedUi(Toolkit kit) {
        this.kit = kit;
    }

    static void with(Toolkit kit, Consumer<Ui> body) {
        CheckedUi ui = new CheckedUi(kit);
        ui.allowance.begin();
        try {
            body.accept(ui);
        } finally {
            ui.allowance.end();
        }
    }

    /** Gives a mod one of its own, which is of no use after the call. */
    public void lend(Consumer<Ui> body) {
        with(kit, body);
    }

    private static void require(boolean condition, String rule) {
        if (!condition) {
            throw new IllegalArgumentException(rule);
        }
    }

    private static float size(float size) {
        require(Math.abs(size) <= LARGEST_SIZE, "A size must be a number from -100,000 to 100,000");
        return size;
    }

    private static int rows(int count) {
        require(count >= 0 && count <= MOST_ROWS, "The number of rows must be from 0 to 10,000,000");
        return count;
    }

    private void widget(Object argument) {
        allowance.spend(WIDGET);
        Objects.requireNonNull(argument, "A widget's text or value is null");
    }

    private void widget(Object first, Object second) {
        widget(first);
        Objects.requireNonNull(second, "A widget's text or value is null");
    }

    private void nest(String name, int cost, Runnable container) {
        widget(name);
        allowance.spend(cost);
        // Running out of stack inside ImGui would end the game.
        if (depth == MOST_DEPTH) {
            throw new IllegalStateException("Widgets are nested more than " + MOST_DEPTH + " deep");
        }
        depth++;
        try {
            container.run();
        } finally {
            depth--;
        }
    }

    @Override
    public void text(String text, Tone tone) {
        widget(text, tone);
        kit.texts.text(text, tone);
    }

    @Override
    public void heading(String text) {
        widget(text);
        kit.texts.heading(text);
    }

    @Override
    public void code(String text, Tone tone) {
        widget(text, tone);
        kit.texts.code(text, tone);
    }

    @Override
    public void tooltip(String text) {
        widget(text);
        kit.texts.tooltip(text);
    }

    @Override
    public void separator() {
        allowance.spend(WIDGET);
        ImGui.separator();
    }

    @Override
    public void sameLine() {
        allowance.spend(1);
        ImGui.sameLine();
    }

    @Override
    public float width() {
        allowance.spend(1);
        return ImGui.getContentRegionAvailX() / kit.scale;
    }

    @Override
    public boolean button(String label) {
        widget(label);
        return kit.controls.button(label);
    }

    @Override
    public boolean checkbox(String label, boolean value) {
        widget(label);
        return kit.controls.checkbox(label, value);
    }

    @Override
    public int slider(String label, int value, int min, int max) {
        widget(label);
        require(min <= max, "A slider's min must not be above its max");
        return kit.controls.slider(label, value, min, max);
    }

    @Override
    public double slider(String label, double value, double min, double max) {
        widget(label);
        require(
                -LARGEST_BOUND <= min && min <= max && max <= LARGEST_BOUND,
                "A slider's min and max must be in order, and within 1e30 of 0");
        return kit.controls.slider(label, value, min, max);
    }

    @Override
    public <T> T combo(String label, T value, List<T> options) {
        widget(label, options);
        return kit.controls.combo(label, value, options);
    }

    @Override
    public KeyBinding key(String label, KeyBinding value) {
        widget(label, value);
        return kit.controls.key(label, value);
    }

    @Override
    public boolean selectable(String label, boolean selected, String note, Tone tone) {
        widget(label);
        widget(note, tone);
        return kit.controls.selectable(label, selected, note, tone);
    }

    @Override
    public String tabs(String selected, List<String> titles) {
        widget(selected);
        List<String> fixed = List.copyOf(titles);
        require(!fixed.isEmpty(), "There must be at least one tab");
        fixed.forEach(this::widget);
        return kit.controls.tabs(selected, fixed, 0);
    }

    @Override
    public String input(String label, String value) {
        widget(label, value);
        return kit.fields.input(label, "", value);
    }

    @Override
    public String search(String hint, String value) {
        widget(hint, value);
        return kit.fields.input("", hint, value);
    }

    @Override
    public String edit(String label, String value) {
        widget(label, value);
        return kit.fields.edit(label, value);
    }

    @Override
    public Optional<String> prompt(String hint) {
        widget(hint);
        return kit.fields.prompt(hint);
    }

    @Override
    public void focusNext() {
        allowance.spend(1);
        kit.fields.focusNext();
    }

    @Override
    public void plot(String label, float[] values, float height) {
        widget(label, values);
        if (!label.isEmpty()) {
            text(label, Tone.MUTED);
        }
        draw(FILL, height, canvas -> canvas.framedPlot(values));
    }

    @Override
    public void image(Image image, float width, float height) {
        widget(image);
        draw(width, height, canvas -> canvas.image(image, 0, 0, canvas.width(), canvas.height()));
    }

    @Override
    public void canvas(float width, float height, Consumer<Canvas> body) {
        draw(width, height, body);
    }

    private void draw(float width, float height, Consumer<? super ImCanvas> body) {
        nest(
                "",
                WIDGET,
                () -> ImCanvas.inWindow(
                        kit, allowance, kit.containers.width(size(width)), kit.containers.height(size(height)), body));
    }

    @Override
    public void tree(String label, Runnable body) {
        nest(label, WIDGET, () -> kit.containers.tree(label, body));
    }

    @Override
    public void region(String name, float width, float height, Runnable body) {
        nest(name, WINDOW, () -> kit.containers.region(name, size(width), size(height), body));
    }

    @Override
    public void list(String name, int rows, float height, IntConsumer row) {
        nest(name, WINDOW, () -> kit.containers.list(name, rows(rows), size(height), false, row));
    }

    @Override
    public void feed(String name, int rows, float height, IntConsumer row) {
        nest(name, WINDOW, () -> kit.containers.list(name, rows(rows), size(height), true, row));
    }

    @Override
    public void table(String name, List<Column> columns, int rows, Cell cell) {
        table(name, List.copyOf(columns), rows, null, (row, column) -> {
            allowance.spend(1);
            cell.draw(row, column);
        });
    }

    @Override
    public void table(String name, List<Column> columns, int rows, float height, Cell cell) {
        table(name, List.copyOf(columns), rows, Float.valueOf(size(height)), cell);
    }

    private void table(String name, List<Column> columns, int rows, @Nullable Float height, Cell cell) {
        require(!columns.isEmpty() && columns.size() <= MOST_COLUMNS, "A table must have from 1 to 64 columns");
        nest(name, WINDOW, () -> kit.containers.table(name, columns, rows(rows), height, cell));
    }

    @Override
    public void disabled(boolean disabled, Runnable body) {
        nest("", 1, () -> kit.containers.disabled(disabled, body));
    }

    @Override
    public void keyed(String key, Runnable body) {
        nest(key, 1, () -> kit.containers.keyed(key, body));
    }

    @Override
    public String clipboard() {
        allowance.spend(WINDOW);
        return kit.router.clipboard();
    }

    @Override
    public void copy(String text) {
        widget(text);
        kit.router.copy(text);
    }
}
