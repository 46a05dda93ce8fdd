package dev.hotgraft.symbols;

import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.spi.overlay.Tab;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The names and addresses of all that is loaded. They are read and filtered off the game thread. */
@Component(service = Tab.class)
public final class SymbolsTab implements Tab {

    private static final String EVERYWHERE = "The game and its libraries";
    private static final List<Column> COLUMNS =
            List.of(new Column("Name", 9), new Column("Address", 4), new Column("Kind", 2), new Column("File", 4));

    private static final List<Column> NARROW_COLUMNS = List.of(new Column("Name", 1), new Column("Address", 1));
    private static final float NARROWEST_FOR_ALL = 600;

    private record Row(Symbol symbol, LoadedModule module, String folded) {
        long address() {
            return module.start() + symbol.offset();
        }
    }

    private final Modules modules;
    private final GameFiles files;
    private final Names names;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("hotgraft symbols").daemon().factory());
    private List<LoadedModule> listed = List.of();
    private List<String> places = List.of(EVERYWHERE);
    private CompletableFuture<List<Row>> all = new CompletableFuture<>();
    private CompletableFuture<List<Row>> filtering = new CompletableFuture<>();
    private @Nullable List<Row> shown;
    private String query = "";
    private String place = EVERYWHERE;
    private String copied = "";

    @Activate
    public SymbolsTab(@Reference GameFiles files, @Reference Names names) {
        this.modules = files.modules();
        this.files = files;
        this.names = names;
    }

    @Deactivate
    void close() {
        worker.shutdown();
    }

    @Override
    public String title() {
        return "Symbols";
    }

    @Override
    public int order() {
        return 20;
    }

    @Override
    public void hidden() {
        listed = List.of();
        all = new CompletableFuture<>();
        filtering = new CompletableFuture<>();
        shown = null;
    }

    @Override
    public void reveal(List<String> path) {
        query = String.join(" ", path);
        filter();
    }

    private List<Row> read(List<LoadedModule> loaded) {
        return loaded.stream()
                .flatMap(module -> files.of(module).map(names::all).orElse(List.of()).stream()
                        .map(symbol -> new Row(symbol, module, symbol.name().toLowerCase(Locale.ROOT)))
                        .sorted(Comparator.comparing((Row row) -> row.folded().startsWith("_"))
                                .thenComparing(Row::folded)))
                .toList();
    }

    private void filter() {
        List<String> words = List.of(query.toLowerCase(Locale.ROOT).strip().split("[\\s:()]+"));
        String wanted = place;
        // One that has not begun by now never runs.
        filtering.cancel(false);
        filtering = all.thenApplyAsync(
                rows -> rows.stream().filter(row -> matches(row, words, wanted)).toList(), worker);
    }

    private static boolean matches(Row row, List<String> words, String place) {
        for (String word : words) {
            if (!row.folded().contains(word)
                    && !(word.startsWith("0x") && hex(row.address()).startsWith(word))) {
                return false;
            }
        }
        return place.equals(EVERYWHERE) || place.equals(row.module().name());
    }

    private static String hex(long address) {
        return "0x" + Long.toHexString(address);
    }

    @Override
    public void draw(Ui ui) {
        boolean appears = listed.isEmpty();
        List<LoadedModule> loaded = modules.loaded();
        if (!loaded.equals(listed)) {
            listed = loaded;
            places = Stream.concat(Stream.of(EVERYWHERE), loaded.stream().map(LoadedModule::name))
                    .toList();
            all = CompletableFuture.supplyAsync(() -> read(loaded), worker);
            filter();
        }
        if (appears) {
            ui.focusNext();
        }
        ui.table("filter", List.of(new Column("", 2), new Column("", 1)), 1, (_, column) -> {
            String typed =
                    column == 0 ? ui.search("Search by name, or by an address that begins with 0x", query) : query;
            String chosen = column == 1 ? ui.combo("", place, places) : place;
            if (!typed.equals(query) || !chosen.equals(place)) {
                query = typed;
                place = chosen;
                copied = "";
                filter();
            }
        });
        if (filtering.state() == Future.State.SUCCESS) {
            shown = filtering.resultNow();
        }
        if (shown instanceof List<Row> rows) {
            ui.text(
                    String.format(Locale.ROOT, "%,d functions and variables that mods can find by name. ", rows.size())
                            + (copied.isEmpty() ? "Click one to copy its name or address." : "Copied " + copied),
                    Tone.MUTED);
            ui.table(
                    "symbols",
                    ui.width() < NARROWEST_FOR_ALL ? NARROW_COLUMNS : COLUMNS,
                    rows.size(),
                    Ui.FILL,
                    (row, column) -> drawCell(ui, rows.get(row), column));
        } else if (filtering.state() == Future.State.FAILED) {
            ui.text("The symbols cannot be listed: " + filtering.exceptionNow(), Tone.BAD);
        } else {
            ui.text("Reading the game's files…", Tone.MUTED);
        }
    }

    private void drawCell(Ui ui, Row row, int column) {
        String text = switch (column) {
            case 0 -> Demangler.symbol(row.symbol().name());
            case 1 -> hex(row.address());
            case 2 -> row.symbol().kind() == Symbol.Kind.DATA ? "Variable" : "Function";
            default -> row.module().name();
        };
        if (column > 1) {
            ui.text(text, Tone.MUTED);
        } else if (ui.selectable(text, false)) {
            ui.copy(text);
            copied = text;
        }
    }
}
