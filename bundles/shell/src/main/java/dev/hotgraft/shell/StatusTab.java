package dev.hotgraft.shell;

import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.overlay.LogView;
import dev.hotgraft.spi.overlay.Polled;
import dev.hotgraft.spi.overlay.StateBadge;
import dev.hotgraft.spi.overlay.Tab;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The status, the health of each part of the loader, and the log. */
@Component(service = Tab.class)
public final class StatusTab implements Tab {

    private static final List<Column> PAIRS = List.of(new Column("", 2), new Column("", 3));
    private static final List<String> FIRST =
            List.of("game", "home", "frames", "bufferSize", "renderer", "input", "mods", "modsRunning", "hooks");
    private static final float TOP_HEIGHT = 290;
    private static final float NARROWEST_FOR_BOTH = 560;

    private final Host host;
    private final Status status;
    private final Polled<List<ModStatus>> parts;

    @Activate
    public StatusTab(@Reference Host host, @Reference Mods mods, @Reference Status status) {
        this.host = host;
        this.status = status;
        this.parts = new Polled<>(mods::parts);
    }

    @Override
    public String title() {
        return "Status";
    }

    @Override
    public int order() {
        return 30;
    }

    @Override
    public void draw(Ui ui) {
        if (ui.width() < NARROWEST_FOR_BOTH) {
            drawFacts(ui);
            drawHealth(ui);
        } else {
            ui.region("facts", ui.width() * 0.6f, TOP_HEIGHT, () -> drawFacts(ui));
            ui.sameLine();
            ui.region("health", Ui.FILL, TOP_HEIGHT, () -> drawHealth(ui));
        }
        ui.heading("Log");
        LogView.draw(ui, host.recentLog(null), true);
    }

    private void drawFacts(Ui ui) {
        List<Map.Entry<String, Object>> facts = status.now().entrySet().stream()
                .filter(fact -> FIRST.contains(fact.getKey())
                        || !(fact.getKey().equals("overlayVisible")
                                || fact.getValue().equals(0L)))
                .sorted(Comparator.comparing(
                        fact -> FIRST.contains(fact.getKey()) ? FIRST.indexOf(fact.getKey()) : FIRST.size()))
                .toList();
        ui.heading("This game");
        ui.table("facts", PAIRS, facts.size(), (row, column) -> {
            if (column == 0) {
                ui.text(inWords(facts.get(row).getKey()), Tone.MUTED);
            } else {
                ui.text(forPlayers(facts.get(row).getValue()));
            }
        });
    }

    private static String inWords(String key) {
        return Character.toUpperCase(key.charAt(0))
                + key.substring(1).replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
    }

    private static String forPlayers(Object value) {
        return switch (value) {
            case Boolean flag -> flag ? "Yes" : "No";
            case List<?> list ->
                list.isEmpty() ? "None" : list.stream().map(String::valueOf).collect(Collectors.joining("\n"));
            default -> value.toString();
        };
    }

    private void drawHealth(Ui ui) {
        List<ModStatus> rows = Objects.requireNonNullElse(parts.get(), List.<ModStatus>of()).stream()
                .sorted(Comparator.comparing(part -> part.state() == ModStatus.State.ACTIVE))
                .toList();
        ui.heading("Parts of Hotgraft");
        ui.table("parts", List.of(new Column("", 3), new Column("", 2)), rows.size(), (row, column) -> {
            ModStatus part = rows.get(row);
            StateBadge badge = StateBadge.of(part);
            ui.text(column == 0 ? part.name() : badge.word(), column == 0 ? Tone.NORMAL : badge.tone());
            if (column == 0 && !part.reason().isEmpty()) {
                ui.text(part.reason(), Tone.MUTED);
            }
        });
    }
}
