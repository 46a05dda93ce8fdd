package dev.hotgraft.inspector;

import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.mods.ModDetails;
import dev.hotgraft.spi.overlay.InspectorPage;
import java.util.List;

/** The services that a bundle offers and uses. */
record ServicesPage(DetailsCache details) implements InspectorPage {

    private static final List<Column> OFFERED = List.of(new Column("It offers", 1), new Column("Used by", 1));
    private static final List<Column> USED = List.of(new Column("It uses", 1), new Column("Offered by", 1));

    @Override
    public String title() {
        return "Services";
    }

    @Override
    public int order() {
        return 60;
    }

    @Override
    public boolean appliesTo(String id) {
        return true;
    }

    @Override
    public void draw(Ui ui, String id) {
        ui.text("Services are how mods and the parts of Hotgraft work with each other.", Tone.MUTED);
        if (details.of(id) instanceof ModDetails own) {
            drawTable(ui, OFFERED, own.offers());
            drawTable(ui, USED, own.uses());
        }
    }

    private static void drawTable(Ui ui, List<Column> columns, List<ModDetails.Service> services) {
        String title = columns.getFirst().title();
        if (services.isEmpty()) {
            ui.text(title + " none.");
            return;
        }
        ui.table(title, columns, services.size(), (row, column) -> {
            ModDetails.Service service = services.get(row);
            if (column == 0) {
                ui.text(service.type().replaceAll("\\w+\\.", "") + (service.optional() ? " (optional)" : ""));
                ui.tooltip(service.type());
            } else if (service.others().isEmpty()) {
                ui.text("Nobody", Tone.MUTED);
            } else {
                ui.text(Actions.inWords(service.others()));
            }
        });
    }
}
