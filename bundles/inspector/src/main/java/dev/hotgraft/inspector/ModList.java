package dev.hotgraft.inspector;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.overlay.Polled;
import dev.hotgraft.spi.overlay.StateBadge;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of the Mods tab. They are filtered only when the mods or the query change. */
final class ModList {

    private static final String PARTS_HEADING = "Parts of Hotgraft";

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    private final Mods mods;
    private final Polled<List<ModStatus>> polledParts;
    private final Map<String, ModStatus> byId = new HashMap<>();
    private List<ModStatus> modRows = List.of();
    private List<ModStatus> partRows = List.of();
    private List<ModStatus> matchingMods = List.of();
    private List<ModStatus> matchingParts = List.of();
    private String query = "";
    private boolean partsOpen;

    ModList(Mods mods) {
        this.mods = mods;
        this.polledParts = new Polled<>(mods::parts);
    }

    /** Returns whether anything may have changed. */
    @SuppressWarnings("ReferenceEquality") // a new snapshot is a new list
    boolean refresh() {
        List<ModStatus> latest = mods.list();
        List<ModStatus> parts = Objects.requireNonNullElse(polledParts.get(), partRows);
        if (latest == modRows && parts.equals(partRows)) {
            return false;
        }
        polledParts.refresh();
        modRows = latest;
        partRows = parts;
        byId.clear();
        Stream.concat(latest.stream(), parts.stream()).forEach(row -> byId.put(row.id(), row));
        filter();
        return true;
    }

    private void filter() {
        matchingMods = matching(modRows);
        matchingParts = matching(partRows);
    }

    private List<ModStatus> matching(List<ModStatus> rows) {
        List<String> words = List.of(fold(query).strip().split("\\s+"));
        return rows.stream()
                .filter(row -> words.stream()
                        .allMatch(fold(row.name() + " " + row.id() + " "
                                + StateBadge.of(row).word())::contains))
                .sorted(Comparator.comparing(ModStatus::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Lets "cafe" find "Café". */
    private static String fold(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    @Nullable
    ModStatus find(String id) {
        return byId.get(id);
    }

    boolean isPart(ModStatus status) {
        return partRows.contains(status);
    }

    @Nullable
    ModStatus firstMod() {
        return matchingMods.isEmpty() ? modRows.stream().findFirst().orElse(null) : matchingMods.getFirst();
    }

    void draw(Ui ui, float height, String selected, Consumer<String> select) {
        String typed = ui.search("Search", query);
        if (!typed.equals(query)) {
            query = typed;
            filter();
        }
        boolean showsParts = partsOpen || !query.isBlank();
        int heading = matchingMods.size();
        ui.list("mods", heading + 1 + (showsParts ? matchingParts.size() : 0), height, row -> {
            if (row != heading) {
                ModStatus mod = row < heading ? matchingMods.get(row) : matchingParts.get(row - heading - 1);
                StateBadge badge = StateBadge.of(mod);
                if (ui.selectable(mod.name(), mod.id().equals(selected), badge.word(), badge.tone())) {
                    select.accept(mod.id());
                }
            } else if (query.isBlank()) {
                partsOpen ^= ui.selectable(PARTS_HEADING, false, partsOpen ? "Hide" : "Show", Tone.MUTED);
            } else {
                ui.disabled(
                        true,
                        () -> ui.selectable(
                                heading + matchingParts.size() == 0
                                        ? "Nothing matches"
                                        : matchingParts.isEmpty() ? "" : PARTS_HEADING,
                                false));
            }
        });
    }
}
