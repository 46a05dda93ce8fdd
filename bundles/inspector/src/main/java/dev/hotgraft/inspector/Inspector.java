package dev.hotgraft.inspector;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.overlay.InspectorPage;
import dev.hotgraft.spi.overlay.StateBadge;
import dev.hotgraft.spi.owner.Owners;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** All about the selected bundle: its heading, its buttons and its pages. */
final class Inspector {

    private static final float NARROWEST_FIXED = 340;

    private final ModList list;
    private final Actions actions;
    private final DetailsCache details;
    private final ActivityPage activity;
    private final List<InspectorPage> pages = new CopyOnWriteArrayList<>();
    private String id = "";
    private String title = "";

    Inspector(Host host, Owners owners, Mods mods, ModList list, Actions actions, Consumer<String> select) {
        this.list = list;
        this.actions = actions;
        this.details = new DetailsCache(mods);
        this.activity = new ActivityPage(host, owners, list);
        add(activity);
        add(new NeedsPage(details, list, select.andThen(_ -> turnTo(NeedsPage.TITLE))));
        add(new ServicesPage(details));
    }

    void add(InspectorPage page) {
        pages.add(page);
        pages.sort(Comparator.comparingInt(InspectorPage::order));
    }

    void remove(InspectorPage page) {
        pages.remove(page);
    }

    void turnTo(String page) {
        title = pages.stream()
                .map(InspectorPage::title)
                .filter(page::equalsIgnoreCase)
                .findFirst()
                .orElse("");
    }

    void modsChanged() {
        details.refresh();
    }

    void hidden() {
        activity.stopTiming();
    }

    void draw(Ui ui, ModStatus mod) {
        if (!mod.id().equals(id)) {
            id = mod.id();
            actions.forgetQuestion();
            details.keepOnly(id);
        }
        StateBadge badge = StateBadge.of(mod);
        ui.heading(mod.name());
        ui.text(badge.word(), badge.tone());
        if (!mod.version().isEmpty()) {
            ui.sameLine();
            ui.text("Version " + mod.version() + "  ·  " + mod.id(), Tone.MUTED);
        }
        if (!mod.reason().isEmpty() && mod.state() != ModStatus.State.DISABLED) {
            ui.text(mod.reason(), badge.tone());
        }
        actions.drawButtons(ui, mod, list.isPart(mod), details.of(id));
        actions.drawQuestion(ui);
        if (mod.state() == ModStatus.State.INVALID) {
            hidden();
        } else {
            drawPages(ui, mod);
        }
    }

    private void drawPages(Ui ui, ModStatus mod) {
        List<InspectorPage> offered =
                pages.stream().filter(page -> page.appliesTo(id)).toList();
        List<String> titles = offered.stream().map(InspectorPage::title).toList();
        String usual = mod.state() == ModStatus.State.WAITING
                ? NeedsPage.TITLE
                : mod.state() == ModStatus.State.FAULTED ? activity.title() : titles.getFirst();
        String current = titles.contains(title) ? title : usual;
        String shown = ui.tabs(current, titles);
        // A page that is missing for a moment, as during a reload, stays the player's choice.
        if (!shown.equals(current)) {
            title = shown;
        }
        InspectorPage page = offered.get(titles.indexOf(shown));
        if (!page.equals(activity)) {
            hidden();
        }
        // In a small window the heading scrolls away with the page, which would otherwise have no room.
        Runnable content = () -> page.draw(ui, id);
        ui.keyed(
                id + " " + shown,
                ui.width() < NARROWEST_FIXED ? content : () -> ui.region("page", Ui.FILL, Ui.FILL, content));
    }
}
