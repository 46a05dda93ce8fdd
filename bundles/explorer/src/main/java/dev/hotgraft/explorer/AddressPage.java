package dev.hotgraft.explorer;

import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.overlay.Polled;
import dev.hotgraft.spi.shell.CommandException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** All that can be told of one address: its code, its callers, its calls as they come, and a signature for it. */
final class AddressPage {
    static final int WATCHED_CALLS = 20;

    private static final String CODE = "Code";
    private static final String CALLERS = "Callers";
    private static final String LIVE = "Live calls";
    private static final List<Column> CODE_COLUMNS =
            List.of(new Column("Place", 3), new Column("Instruction", 6), new Column("Refers to", 3));
    private static final List<Column> LIVE_COLUMNS =
            List.of(new Column("Caller", 3), new Column("Integers and pointers; floats", 10));

    private record Facts(
            long function, String place, String signature, List<CodeFacts.Listed> code, List<String> callers) {}

    private final Addresses addresses;
    private final CodeFacts facts;
    private final LongFunction<Watch> watchOf;
    private final Background<Facts> shown = new Background<>();
    private final Background<Watch> watch = new Background<>();
    private @Nullable CompletableFuture<Watch> watching;
    private @Nullable Polled<List<Watch.Seen>> seen;
    private String text = "";
    private String view = CODE;

    AddressPage(Addresses addresses, CodeFacts facts, LongFunction<Watch> watchOf) {
        this.addresses = addresses;
        this.facts = facts;
        this.watchOf = watchOf;
    }

    void show(String place) {
        text = place;
        stopWatching();
        var _ = shown.ask(() -> factsOf(addresses.parse(place)));
    }

    private Facts factsOf(long address) {
        String signature;
        try {
            signature = facts.signature(address);
        } catch (CommandException _) {
            signature = "";
        }
        long function = facts.functionOf(address);
        return new Facts(
                function, facts.describe(address), signature, facts.disassemble(address), facts.callers(function));
    }

    void stopWatching() {
        if (watching != null) {
            var _ = watching.thenAcceptAsync(Watch::close, Background::start);
            watching = null;
            seen = null;
            watch.clear();
        }
    }

    void draw(Ui ui) {
        String typed = ui.edit("Address or name", text);
        if (!typed.equals(text)) {
            show(typed);
        }
        if (text.isEmpty()) {
            ui.text("Type a name, 0xADDRESS or FILE+0xRVA, and press Enter.", Tone.MUTED);
        } else {
            shown.draw(ui, known -> drawFacts(ui, known));
        }
    }

    private void drawFacts(Ui ui, Facts known) {
        copyable(ui, known.place(), "Click to copy");
        if (!known.signature().isEmpty()) {
            copyable(ui, known.signature(), "Its shortest signature");
        }
        view = ui.tabs(view, List.of(CODE, CALLERS, LIVE));
        if (view.equals(LIVE)) {
            drawLive(ui, known.function());
            return;
        }
        stopWatching();
        if (view.equals(CODE)) {
            ui.table("code", CODE_COLUMNS, known.code().size(), Ui.FILL, (row, column) -> {
                CodeFacts.Listed line = known.code().get(row);
                ui.code(
                        column == 0 ? line.place() : column == 1 ? line.instruction() : line.refersTo(),
                        column == 1 ? Tone.NORMAL : Tone.MUTED);
                ui.tooltip(line.bytes());
            });
        } else if (known.callers().isEmpty()) {
            ui.text(
                    "Nothing in its file calls it directly. Live calls shows those that come through a pointer.",
                    Tone.MUTED);
        } else {
            ui.list(
                    "callers",
                    known.callers().size(),
                    Ui.FILL,
                    row -> link(ui, known.callers().get(row)));
        }
    }

    private static void copyable(Ui ui, String value, String note) {
        if (ui.selectable(value, false, note, Tone.MUTED)) {
            ui.copy(value);
        }
    }

    private void link(Ui ui, String place) {
        if (ui.selectable(place, false)) {
            show(place);
        }
    }

    private void drawLive(Ui ui, long function) {
        if (watching == null) {
            watching = watch.ask(() -> Addresses.explaining(() -> watchOf.apply(function)));
        }
        watch.draw(ui, live -> {
            Polled<List<Watch.Seen>> polled = seen != null
                    ? seen
                    : new Polled<>(() -> CompletableFuture.supplyAsync(live::seen, Background::start));
            seen = polled;
            List<Watch.Seen> calls = Objects.requireNonNullElse(polled.get(), List.<Watch.Seen>of())
                    .reversed();
            ui.text(String.format(Locale.ROOT, "%,d calls. The latest come first.", live.calls()), Tone.MUTED);
            ui.table("calls", LIVE_COLUMNS, calls.size(), Ui.FILL, (row, column) -> {
                if (column == 0) {
                    String caller = calls.get(row).caller();
                    if (ui.selectable(caller.replaceFirst(".*? \\((.*)\\)", "$1"), false)) {
                        show(caller);
                    }
                } else {
                    String values = String.join(", ", calls.get(row).integers()) + "; "
                            + String.join(", ", calls.get(row).floats());
                    ui.code(values, Tone.NORMAL);
                    ui.tooltip(values);
                }
            });
        });
    }
}
