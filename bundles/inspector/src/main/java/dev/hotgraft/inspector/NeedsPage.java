package dev.hotgraft.inspector;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.mods.ModDetails;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.overlay.InspectorPage;
import dev.hotgraft.spi.overlay.StateBadge;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a bundle lacks, and the trees of what it needs and of what needs it. */
record NeedsPage(DetailsCache details, ModList list, Consumer<String> select) implements InspectorPage {

    static final String TITLE = "Needs";

    @Override
    public String title() {
        return TITLE;
    }

    @Override
    public int order() {
        return 40;
    }

    @Override
    public boolean appliesTo(String id) {
        return true;
    }

    @Override
    public void draw(Ui ui, String id) {
        if (details.of(id) instanceof ModDetails own) {
            own.unmet().forEach(sentence -> ui.text(sentence, Tone.WARNING));
            ui.heading("It needs");
            ui.keyed("needs", () -> drawBranch(ui, List.of(id), ModDetails::needs));
            ui.heading("It is needed by");
            ui.keyed("needed by", () -> drawBranch(ui, List.of(id), ModDetails::neededBy));
        }
    }

    private void drawBranch(Ui ui, List<String> path, Function<ModDetails, List<ModDetails.Link>> direction) {
        if (!(details.of(path.getLast()) instanceof ModDetails node)) {
            return;
        }
        List<ModDetails.Link> links = direction.apply(node);
        if (links.isEmpty()) {
            ui.text(path.size() == 1 ? "Nothing." : "Nothing further.", Tone.MUTED);
        }
        for (ModDetails.Link link : links) {
            ModStatus status = list.find(link.id());
            String label = link.name() + (link.optional() ? " (optional)" : "");
            if (status == null) {
                ui.text(label + ": not installed", link.optional() ? Tone.MUTED : Tone.BAD);
            } else if (path.contains(link.id())) {
                ui.text(label + ": again, in a circle", Tone.MUTED);
            } else {
                String state = status.state() == ModStatus.State.ACTIVE
                        ? ""
                        : ": " + StateBadge.of(status).word().toLowerCase(Locale.ROOT);
                ui.keyed(
                        link.id(),
                        () -> ui.tree(label + state, () -> {
                            drawBranch(
                                    ui,
                                    Stream.concat(path.stream(), Stream.of(link.id()))
                                            .toList(),
                                    direction);
                            if (ui.button("Go to " + link.name())) {
                                select.accept(link.id());
                            }
                        }));
            }
        }
    }
}
