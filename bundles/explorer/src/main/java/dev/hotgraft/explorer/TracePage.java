package dev.hotgraft.explorer;

import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.spi.overlay.Polled;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Counts the calls of many functions, and shows the busiest first. */
final class TracePage {
    private static final List<Column> COLUMNS = List.of(
            new Column("Function", 5), new Column("Calls", 2), new Column("A frame", 2), new Column("Cadence", 4));

    private record Row(String name, String place, String calls, String perFrame, String cadence) {}

    private record Snapshot(String summary, List<Row> rows) {}

    private final Tracer tracer;
    private final Consumer<String> open;
    private final Background<Object> change = new Background<>();
    private final Polled<Snapshot> snapshot =
            new Polled<>(() -> CompletableFuture.supplyAsync(this::read, Background::start));
    private String glob = "*";

    TracePage(Tracer tracer, Consumer<String> open) {
        this.tracer = tracer;
        this.open = open;
    }

    private Snapshot read() {
        if (!(tracer.latest() instanceof Tally tally)) {
            return new Snapshot("Counts the calls of the functions whose names match. * is any text.", List.of());
        }
        long frames = tally.frames();
        List<Row> rows = tally.counts().stream()
                .filter(count -> count.calls() > 0)
                .sorted(Comparator.comparingLong(Tally.Count::calls).reversed())
                .map(count -> new Row(
                        Demangler.symbol(count.function().name()),
                        Addresses.hex(count.function().address()),
                        String.format(Locale.ROOT, "%,d", count.calls()),
                        String.format(Locale.ROOT, "%,.2f", count.perFrame()),
                        Cadence.of(count, frames)))
                .toList();
        String summary = String.format(
                Locale.ROOT,
                "%,d of %,d functions were called in %.0f s and %,d frames. %,d cannot be hooked.",
                rows.size(),
                tally.size(),
                tally.seconds(),
                frames,
                tally.refused().size());
        return new Snapshot(
                tally.size() + tally.refused().size() == 0
                        ? "No function has such a name. A stripped game needs a profile."
                        : summary,
                rows);
    }

    void fillIn(String text) {
        glob = text;
    }

    void draw(Ui ui) {
        glob = ui.input("Functions", glob);
        boolean running = tracer.latest() instanceof Tally tally && tally.isRunning();
        if (ui.button(running ? "Stop" : "Start")) {
            String wanted = glob.strip();
            var _ = change.ask(() -> running ? tracer.stop() : tracer.start(wanted, false, null));
        }
        change.draw(ui, _ -> {});
        if (snapshot.get() instanceof Snapshot shown) {
            ui.text(shown.summary(), Tone.MUTED);
            ui.table("counts", COLUMNS, shown.rows().size(), Ui.FILL, (index, column) -> {
                Row row = shown.rows().get(index);
                if (column > 0) {
                    ui.text(column == 1 ? row.calls() : column == 2 ? row.perFrame() : row.cadence());
                } else if (ui.selectable(row.name(), false)) {
                    open.accept(row.place());
                }
            });
        }
    }
}
