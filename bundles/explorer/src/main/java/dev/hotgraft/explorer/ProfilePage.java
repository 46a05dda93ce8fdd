package dev.hotgraft.explorer;

import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.hook.VtableProfiler;
import dev.hotgraft.spi.overlay.Polled;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Runs the profiler, and shows each slot's address and rate. */
final class ProfilePage {
    private static final List<Column> COLUMNS = List.of(
            new Column("Slot", 1),
            new Column("Method", 7),
            new Column("Calls", 2),
            new Column("A second", 2),
            new Column("Cadence", 4));

    private final Profiler profiler;
    private final Addresses addresses;
    private final Consumer<String> open;
    private final Background<Object> change = new Background<>();
    private final Polled<Optional<VtableProfiler.Report>> report;
    private String subject = "";
    private int seconds = 5;

    ProfilePage(Profiler profiler, Addresses addresses, Consumer<String> open) {
        this.profiler = profiler;
        this.addresses = addresses;
        this.open = open;
        this.report = new Polled<>(() -> CompletableFuture.supplyAsync(profiler::latest, Background::start));
    }

    void fillIn(String text) {
        subject = text;
    }

    void draw(Ui ui) {
        subject = ui.input("Object or class", subject);
        seconds = ui.slider("Seconds", seconds, 1, VtableProfiler.MOST_SECONDS);
        boolean running = profiler.isRunning();
        if (ui.button(running ? "Stop" : "Start")) {
            String wanted = subject;
            int duration = seconds;
            var _ = change.ask(() -> running ? profiler.stop() : profiler.start(addresses.vtable(wanted), duration));
        }
        change.draw(ui, _ -> {});
        if (report.get() instanceof Optional<VtableProfiler.Report> latest && latest.isPresent()) {
            drawReport(ui, latest.get());
        } else {
            ui.text(
                    "Counts the calls of each virtual method. Give a class's name, or an object's address: *name follows a pointer.",
                    Tone.MUTED);
        }
    }

    private void drawReport(Ui ui, VtableProfiler.Report shown) {
        ui.text(
                String.format(
                        Locale.ROOT, "%s: %,d frames in %.1f s", shown.subject(), shown.frames(), shown.seconds()),
                Tone.MUTED);
        ui.table("slots", COLUMNS, shown.slots().size(), Ui.FILL, (index, column) -> {
            VtableProfiler.Slot slot = shown.slots().get(index);
            Tone tone = slot.calls() == 0 ? Tone.MUTED : Tone.NORMAL;
            switch (column) {
                case 0 -> ui.text(Integer.toString(slot.slot()), tone);
                case 1 -> {
                    if (ui.selectable(slot.place(), false)) {
                        open.accept(slot.address());
                    }
                }
                case 2 -> ui.text(Long.toString(slot.calls()), tone);
                case 3 -> ui.text(Double.toString(slot.perSecond()), tone);
                default -> ui.text(slot.cadence(), tone);
            }
        });
    }
}
