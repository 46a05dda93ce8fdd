package dev.hotgraft.overlay;

import dev.hotgraft.api.ui.Panel;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.overlay.imgui.CheckedUi;
import dev.hotgraft.spi.overlay.InspectorPage;
import dev.hotgraft.spi.owner.ModServices;
import dev.hotgraft.spi.owner.Owners;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The inspector's page for a mod's own {@link Panel}s. */
@Component(service = InspectorPage.class)
public final class PanelPage implements InspectorPage {

    private final ModServices<Panel> panels;

    @Activate
    public PanelPage(BundleContext context, @Reference Owners owners) {
        panels = new ModServices<>(context, owners, Panel.class);
    }

    @Deactivate
    void close() {
        panels.close();
    }

    @Override
    public String title() {
        return "Panel";
    }

    @Override
    public int order() {
        return 10;
    }

    @Override
    public boolean appliesTo(String id) {
        return panels.all().stream().anyMatch(entry -> entry.owner().id().equals(id));
    }

    @Override
    public void draw(Ui ui, String id) {
        for (ModServices.Entry<Panel> entry : panels.all()) {
            if (entry.owner().id().equals(id) && entry.service() instanceof Panel panel) {
                ((CheckedUi) ui).lend(own -> entry.owner().call("in its panel", panel::draw, own));
            }
        }
    }
}
