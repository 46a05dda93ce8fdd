package dev.hotgraft.explorer;

import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.overlay.Tab;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The overlay's way to explore. A function that is clicked in a list of counts opens on the Address page. */
@Component(service = Tab.class)
public final class ExploreTab implements Tab {
    private static final String TRACE = "Trace";
    private static final String PROFILE = "Profile";
    private static final String ADDRESS = "Address";
    private static final List<String> PAGES = List.of(TRACE, PROFILE, ADDRESS);

    private final TracePage trace;
    private final ProfilePage profile;
    private final AddressPage address;
    private String page = TRACE;

    @Activate
    public ExploreTab(
            @Reference Tracer tracer,
            @Reference Profiler profiler,
            @Reference Addresses addresses,
            @Reference CodeFacts facts,
            @Reference Symbols symbols,
            @Reference Hooks hooks) {
        this.trace = new TracePage(tracer, this::open);
        this.profile = new ProfilePage(profiler, addresses, this::open);
        this.address = new AddressPage(
                addresses, facts, function -> new Watch(function, AddressPage.WATCHED_CALLS, symbols, hooks));
    }

    private void open(String place) {
        page = ADDRESS;
        address.show(place);
    }

    @Override
    public String title() {
        return "Explore";
    }

    @Override
    public int order() {
        return 25;
    }

    @Override
    @Deactivate
    public void hidden() {
        address.stopWatching();
    }

    @Override
    public void reveal(List<String> path) {
        if (!path.isEmpty()) {
            PAGES.stream().filter(path.getFirst()::equalsIgnoreCase).findFirst().ifPresent(named -> page = named);
        }
        if (path.size() > 1) {
            switch (page) {
                case TRACE -> trace.fillIn(path.get(1));
                case PROFILE -> profile.fillIn(path.get(1));
                default -> address.show(path.get(1));
            }
        }
    }

    @Override
    public void draw(Ui ui) {
        page = ui.tabs(page, PAGES);
        if (!page.equals(ADDRESS)) {
            address.stopWatching();
        }
        ui.keyed(page, () -> {
            switch (page) {
                case TRACE -> trace.draw(ui);
                case PROFILE -> profile.draw(ui);
                default -> address.draw(ui);
            }
        });
    }
}
