package dev.hotgraft.overlay;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.overlay.imgui.WindowContent;
import dev.hotgraft.spi.overlay.Tab;
import dev.hotgraft.spi.shell.CommandException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.util.tracker.ServiceTracker;

/** The window's tabs, and which is selected. The services are not asked for until the window first opens. */
final class Tabs implements WindowContent {

    private final ServiceTracker<Tab, Tab> tracker;
    private final Log log;
    private final Tab own;
    private final Set<String> reported = new HashSet<>();
    private List<Tab> tabs = List.of();
    private int trackingCount = -1;
    private String selected = "";
    private @Nullable Tab shown;

    Tabs(BundleContext context, Log log, Tab own) {
        this.tracker = new ServiceTracker<>(context, Tab.class, null);
        this.log = log;
        this.own = own;
    }

    private List<Tab> all() {
        tracker.open();
        if (tracker.getTrackingCount() != trackingCount) {
            trackingCount = tracker.getTrackingCount();
            tabs = Stream.concat(tracker.getTracked().values().stream(), Stream.of(own))
                    .sorted(Comparator.comparingInt(Tab::order))
                    .toList();
        }
        return tabs;
    }

    @Override
    public List<String> titles() {
        return all().stream().map(Tab::title).toList();
    }

    @Override
    public String selected() {
        return current().title();
    }

    @Override
    public void select(String title) {
        // The first stands in for a tab that is missing for a moment, without becoming the player's choice.
        if (!title.equals(selected())) {
            selected = title;
        }
    }

    private Tab current() {
        return all().stream()
                .filter(tab -> tab.title().equals(selected))
                .findFirst()
                .orElse(tabs.getFirst());
    }

    void reveal(String title, List<String> path) {
        Tab tab = all().stream()
                .filter(offered -> offered.title().equalsIgnoreCase(title))
                .findFirst()
                .orElseThrow(() -> new CommandException(
                        "There is no tab called " + title + ". There are: " + String.join(", ", titles())));
        selected = tab.title();
        if (!path.isEmpty()) {
            tab.reveal(path);
        }
    }

    @Override
    public void draw(Ui ui) {
        Tab tab = current();
        if (!tab.equals(shown)) {
            hidden();
            shown = tab;
        }
        ui.keyed(tab.title(), () -> ui.region("tab", Ui.FILL, Ui.FILL, () -> drawGuarded(tab, ui)));
    }

    private void drawGuarded(Tab tab, Ui ui) {
        try {
            tab.draw(ui);
        } catch (RuntimeException e) {
            ui.text("This tab has failed (" + e + "). Report that with logs/latest.log.", Tone.BAD);
            if (reported.add(tab.title())) {
                log.error("The " + tab.title() + " tab failed", e);
            }
        }
    }

    void hidden() {
        if (shown != null && tabs.contains(shown)) {
            shown.hidden();
        }
        shown = null;
    }

    void close() {
        tracker.close();
    }
}
